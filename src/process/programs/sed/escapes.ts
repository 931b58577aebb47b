import { notModelled } from '../../errors.ts';
import { bytesOf } from '../bytes.ts';
import { asciiCharacter, CONTROL_ESCAPES } from '../regex/escapes.ts';
import { Scanner } from '../scanner.ts';

const RADIXES = new Map(Object.entries({ d: 10, o: 8, x: 16 }));

/** After a backslash, reads an escape that stands for one character. */
export function readCharacter(scanner: Scanner): string | undefined {
  const escape = scanner.take(/[afnrtv]|d\d{1,3}|o[0-7]{1,3}|x[\da-fA-F]{1,2}|c[@-[a-z]/y);
  if (escape === undefined) return undefined;
  const [letter, rest] = [escape.charAt(0), escape.slice(1)];
  const code = letter === 'c' ? rest.charCodeAt(0) % 32 : parseInt(rest, RADIXES.get(letter));
  return CONTROL_ESCAPES.get(letter) ?? asciiCharacter(code, 'sed');
}

/** GNU sed takes the code of an operator for that operator, which is seldom what was meant. */
export function readPatternCharacter(scanner: Scanner): string | undefined {
  const character = readCharacter(scanner);
  if (!character || !/[$()*+.?[\\\]^{|}]/.test(character)) return character;
  throw notModelled(`the code of ${character} in a pattern of sed`, 'Type the character itself.');
}

/** A backslash that starts no escape is dropped. */
export function unescaped(source: string): string {
  const scanner = new Scanner(source);
  let text = '';
  while (!scanner.atEnd) {
    const escape = scanner.skip('\\') ? readCharacter(scanner) : undefined;
    text += escape ?? scanner.take(/.[^\\]*/sy) ?? '';
  }
  return text;
}

const SHOWN = new Map([...CONTROL_ESCAPES].map(([letter, character]) => [character, letter]))
  .set('\b', 'b')
  .set('\\', '\\');

/** What `l` prints. A width of 0 means that lines are not folded. */
export function unambiguous(text: string, width: number): string {
  let [shown, column] = ['', 0];
  for (const byte of bytesOf(text)) {
    const character = String.fromCharCode(byte);
    const isPlain = /[ -[\]-~]/.test(character);
    const escape = SHOWN.get(character) ?? byte.toString(8).padStart(3, '0');
    const piece = isPlain ? character : `\\${escape}`;
    if (width > 0 && column + piece.length >= width) [shown, column] = [`${shown}\\\n`, 0];
    shown += piece;
    column += piece.length;
  }
  return `${shown}$\n`;
}
