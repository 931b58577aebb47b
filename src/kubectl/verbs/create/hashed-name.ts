import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { goJson } from '../../../cluster/go-json.ts';
import type { Context } from '../../command.ts';
import { KubectlError } from '../../errors.ts';

const HASH_LENGTH = 10;
/** With no vowels, and no digits that look like them, a hash cannot spell a word. */
const REPLACEMENTS = new Map(Object.entries({ 0: 'g', 1: 'h', 3: 'k', a: 'm', e: 't' }));

interface Contents {
  kind: string;
  name: string;
  data: Record<string, string>;
  type?: string;
}

/** The name of a ConfigMap or a Secret, heeding `--append-hash`. */
export function finalName({ flags }: Context, contents: Contents): string {
  if (contents.name === '') throw new KubectlError('name must be specified');
  if (!flags.isOn('append-hash')) return contents.name;
  const hex = bytesToHex(sha256(utf8ToBytes(goJson(contents)))).slice(0, HASH_LENGTH);
  return `${contents.name}-${hex.replace(/./g, (digit) => REPLACEMENTS.get(digit) ?? digit)}`;
}
