// The entries of a ConfigMap or a Secret, from `--from-file`, `--from-literal` and `--from-env-file`.

import { sortedEntries } from '../../../cluster/json.ts';
import { keyProblems } from '../../../cluster/validation/data.ts';
import { patternMessage } from '../../../selector/validate.ts';
import { goQuote } from '../../../text/go-quote.ts';
import type { Context } from '../../command.ts';
import { KubectlError } from '../../errors.ts';
import type { FlagName } from '../../flags/definitions.ts';
import { cutPair } from '../../resources/pairs.ts';

export type Entry = readonly [key: string, value: string];

/** The two kinds word the same errors differently. */
export interface Wording {
  invalidKey: (key: string, problems: string[]) => string;
  repeatedKey: (key: string) => string;
}

export const ENTRY_FLAGS: readonly FlagName[] = ['from-literal', 'from-file', 'from-env-file'];

const VARIABLE_PATTERN = '[-._a-zA-Z][-._a-zA-Z0-9]*';
const VARIABLE = new RegExp(`^${VARIABLE_PATTERN}$`);
const VARIABLE_RULE = patternMessage(
  "a valid environment variable name must consist of alphabetic characters, digits, '_', '-', or '.', and must not start with a digit",
  VARIABLE_PATTERN,
  'my.env-name',
  'MY_ENV.NAME',
  'MyEnvName1',
);

function readFile({ files }: Context, path: string): string {
  const text = files.read(path);
  if (text !== undefined) return text;
  throw new KubectlError(`error reading ${path}: no such file or directory`);
}

function splitFileSource(source: string): { key?: string; path: string } {
  const [first = '', path, extra] = source.split('=');
  if (path === undefined) return { path: first };
  if (extra !== undefined) throw new KubectlError("key names or file paths cannot contain '='");
  if (first === '') throw new KubectlError(`key name for file path ${path} missing`);
  if (path === '') throw new KubectlError(`file path for key name ${first} missing`);
  return { key: first, path };
}

export function* fileEntries(context: Context, sources: readonly string[]): Generator<Entry> {
  for (const source of sources) {
    const { key, path } = splitFileSource(source);
    const names = context.files.list(path);
    if (!names) yield [key ?? path.replace(/^.*\//s, ''), readFile(context, path)];
    else if (key) throw new KubectlError('cannot give a key name for a directory path');
    for (const name of names ?? []) {
      if (!name.endsWith('/')) yield [name, readFile(context, `${path}/${name}`)];
    }
  }
}

export function* literalEntries({ flags }: Context): Generator<Entry> {
  for (const source of flags.list('from-literal')) {
    const [key, value] = cutPair(source);
    if (key === '' || value === undefined) {
      throw new KubectlError(`invalid literal source ${source}, expected key=value`);
    }
    yield [key, value];
  }
}

/** Quotes stay in a value, and a name without one takes it from the environment. */
export function* envFileEntries(context: Context, noun: 'config' | 'secret'): Generator<Entry> {
  for (const path of context.flags.list('from-env-file')) {
    if (context.files.list(path)) throw new KubectlError(`env ${noun} file cannot be a directory`);
    for (const written of readFile(context, path).split('\n')) {
      const line = written.replace(/\r$/, '').trimStart();
      if (line === '' || line.startsWith('#')) continue;
      const [key, value] = cutPair(line);
      if (!VARIABLE.test(key)) {
        throw new KubectlError(`${goQuote(key)} is not a valid key name: ${VARIABLE_RULE}`);
      }
      yield [key, value ?? context.env.get(key) ?? ''];
    }
  }
}

/** Reads each source in turn, so that the first mistake is the one reported. */
export function collectEntries(
  { flags }: Context,
  sources: readonly Iterable<Entry>[],
  wording: Wording,
): Record<string, string> {
  if (flags.has('from-env-file') && (flags.has('from-file') || flags.has('from-literal'))) {
    throw new KubectlError('from-env-file cannot be combined with from-file or from-literal');
  }
  const entries = new Map<string, string>();
  for (const source of sources) {
    for (const [key, value] of source) {
      const problems = keyProblems(key);
      if (problems.length > 0) throw new KubectlError(wording.invalidKey(key, problems));
      if (entries.has(key)) throw new KubectlError(wording.repeatedKey(key));
      entries.set(key, value);
    }
  }
  return Object.fromEntries(sortedEntries(Object.fromEntries(entries)));
}
