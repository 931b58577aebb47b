// Backslash escapes, as `echo -e` and `printf` read them.

import { notModelled } from '../../errors.ts';

const LETTERS = new Map(
  Object.entries({
    a: '\x07',
    b: '\b',
    e: '\x1b',
    E: '\x1b',
    f: '\f',
    n: '\n',
    r: '\r',
    t: '\t',
    v: '\v',
  }),
);

/** Each dialect writes a byte in octal in its own way. */
const OCTAL = {
  echo: '0[0-7]{0,3}',
  argument: '0[0-7]{0,3}|[1-7][0-7]{0,2}',
  format: '[0-7]{1,3}',
};

/** Several escaped bytes may make one character. */
function textOfBytes(escapes: string): string {
  const bytes = escapes
    .split('\\')
    .slice(1)
    .map((digits) =>
      digits.startsWith('x') ? parseInt(digits.slice(1), 16) : parseInt(digits, 8),
    );
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(
      Uint8Array.from(bytes),
    );
  } catch {
    throw notModelled(`printing ${escapes}, which is not UTF-8 text,`, '');
  }
}

/** @returns The text up to a `\c`, and whether there was one. */
export function unescape(
  source: string,
  dialect: keyof typeof OCTAL,
): { text: string; isCut: boolean } {
  const bytes = `(?:\\\\(?:${OCTAL[dialect]}|x[\\dA-Fa-f]{1,2}))+`;
  const escape = new RegExp(`(${bytes})|\\\\(u[\\dA-Fa-f]{1,4}|U[\\dA-Fa-f]{1,8}|.)`, 'gs');
  const kept = dialect === 'format' ? '\\"\'?' : '\\';
  let [text, start] = ['', 0];
  for (const { 0: whole, 1: run, 2: name = '', index } of source.matchAll(escape)) {
    text += source.slice(start, index);
    start = index + whole.length;
    if (name === 'c' && dialect !== 'format') return { text, isCut: true };
    const code = parseInt(name.slice(1), 16);
    if (run) text += textOfBytes(run);
    else if (code <= 0x10ffff) text += String.fromCodePoint(code);
    else text += LETTERS.get(name) ?? (kept.includes(name) ? name : whole);
  }
  return { text: text + source.slice(start), isCut: false };
}
