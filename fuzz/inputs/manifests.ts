import { load, YAMLException } from 'js-yaml';
import { member } from '../../src/cluster/json.ts';
import { textsLike } from './corpus.ts';
import type { Language } from './edited-text.ts';
import { words } from './pieces.ts';

export const MANIFEST_YAML: Language = {
  samples: textsLike(/^kind: /m),
  pieces: [
    ...words(`yes ~ null 0o7 .inf .nan 1_000 2001-01-01 | |- >+2 &a *a !!str !!int !x [] {} [a, {a:
      --- ... ? " ' \\x # items: <<:`),
    ...['- ', ': ', '  ', ' #', '&a ', '? ', '<<: *a', '<<: {a: b}', '%YAML 1.1', 'kind: List'],
  ],
  brackets: [
    ['[', ']'],
    ['{a: ', '}'],
    ['- ', ''],
    ['? ', ''],
  ],
};

function objectIn(text: string): unknown[] {
  try {
    const value = load(text);
    return typeof member(value, 'kind') === 'string' ? [value] : [];
  } catch (error) {
    // Some recordings are of broken files.
    if (error instanceof YAMLException) return [];
    throw error;
  }
}

export const MANIFESTS = MANIFEST_YAML.samples.flatMap(objectIn);
