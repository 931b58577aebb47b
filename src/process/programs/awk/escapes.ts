import { asciiCharacter, CONTROL_ESCAPES } from '../regex/escapes.ts';
import { Scanner } from '../scanner.ts';

/** After a backslash, reads an escape that stands for one character. */
export function readCharacter(scanner: Scanner): string | undefined {
  const escape = scanner.take(/[abfnrtv]|[0-7]{1,3}|x[\da-fA-F]{1,2}/y);
  if (escape === undefined) return undefined;
  if (escape === 'b') return '\b';
  const code = escape.startsWith('x') ? parseInt(escape.slice(1), 16) : parseInt(escape, 8);
  return CONTROL_ESCAPES.get(escape) ?? asciiCharacter(code, 'awk');
}

/** The value of a string constant, or of an assignment on the command line. */
export function unescaped(source: string, warn: (message: string) => void): string {
  const scanner = new Scanner(source);
  let text = '';
  while (!scanner.atEnd) {
    text += scanner.take(/[^\\]*/y) ?? '';
    if (!scanner.skip('\\') || scanner.skip('\n')) continue;
    const known = readCharacter(scanner) ?? scanner.take(/["\\]/y);
    const other = known === undefined ? scanner.take(/./suy) : undefined;
    if (other) warn(`escape sequence \`\\${other}' treated as plain \`${other}'`);
    text += known ?? other ?? '\\';
  }
  return text;
}
