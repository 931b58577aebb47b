import { notModelled } from '../../errors.ts';

const CONTROLS = { a: '\x07', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

/** The letters that stand for a control character after a backslash, in both sed and awk. */
export const CONTROL_ESCAPES: ReadonlyMap<string, string> = new Map(Object.entries(CONTROLS));

/** The character for an escape such as `\x41`. Past ASCII it would be a byte, not a character. */
export function asciiCharacter(code: number, program: string): string {
  if (code < 0x80) return String.fromCharCode(code);
  throw notModelled(`an escape for a byte over 127 in ${program}`, 'Type the character itself.');
}
