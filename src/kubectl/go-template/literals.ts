// Go's number, string and character literals.

import { goQuote } from '../../text/go-quote.ts';
import { notModelled } from '../errors.ts';
import type { Token } from './lex.ts';
import { Fault, textOf } from './values.ts';

const ESCAPE = /(\\(?:[0-3][0-7]{2}|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|.))/s;
const NAMED_ESCAPES = new Map(Object.entries({ a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13 }));
const INTEGER = /^(?:0x[\da-f]+|0o[0-7]+|0b[01]+|0|[1-9]\d*)$/i;
const FLOAT = /^(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i;

function codeOf(escape: string, quote: string): number {
  const letter = escape.charAt(1);
  if (escape.length > 2) {
    const code = /\d/.test(letter) ? parseInt(escape.slice(1), 8) : parseInt(escape.slice(2), 16);
    if (code <= 0x10_ffff && (code < 0xd8_00 || code > 0xdf_ff)) return code;
  }
  const code = [quote, '\\'].includes(letter) ? letter.charCodeAt(0) : NAMED_ESCAPES.get(letter);
  if (code === undefined) throw new Fault('invalid syntax');
  return code;
}

export function readString(written: string): string {
  const body = written.slice(1, -1);
  if (written.startsWith('`')) return body.replaceAll('\r', '');
  const encoder = new TextEncoder();
  const bytes = body.split(ESCAPE).flatMap((part, index) => {
    if (index % 2 === 0) return [...encoder.encode(part)];
    const code = codeOf(part, '"');
    return /^\\u/i.test(part) ? [...encoder.encode(String.fromCodePoint(code))] : [code];
  });
  return textOf(Uint8Array.from(bytes));
}

function readCharacter(written: string): bigint {
  const body = written.slice(1, -1);
  if (body === '') throw new Fault('invalid syntax');
  const escape = body.startsWith('\\') ? ESCAPE.exec(body)?.[0] : undefined;
  const code = escape ? codeOf(escape, "'") : (body.codePointAt(0) ?? 0);
  if (body === (escape ?? String.fromCodePoint(code))) return BigInt(code);
  throw new Fault(`malformed character constant: ${written}`);
}

function readNumber(written: string): bigint | number {
  if (/i$|^[+-]?0x.*p/i.test(written)) throw notModelled(`the number ${written} in a template`);
  const isNegative = written.startsWith('-');
  const digits = written.replace(/^[+-]/, '').replace(/(?<=[\da-fox])_(?=[\da-f])/gi, '');
  const integer = digits.replace(/^0(?=\d)/, '0o');
  if (INTEGER.test(integer)) {
    const value = isNegative ? -BigInt(integer) : BigInt(integer);
    if (BigInt.asIntN(64, value) === value) return value;
  }
  if (!FLOAT.test(digits) || !Number.isFinite(Number(digits))) {
    throw new Fault(`illegal number syntax: ${goQuote(written)}`);
  }
  if (!/[.e]/i.test(digits)) throw new Fault(`integer overflow: ${goQuote(written)}`);
  return isNegative ? -Number(digits) : Number(digits);
}

export function readLiteral({ kind, text }: Token): string | bigint | number | boolean {
  if (kind === 'boolean') return text === 'true';
  if (kind === 'string') return readString(text);
  return kind === 'character' ? readCharacter(text) : readNumber(text);
}
