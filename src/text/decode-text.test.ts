import { describe, expect, test } from 'vitest';
import { decodePieces, decodeText, NotTextError } from './decode-text.ts';

const TEXT = 'a: 語😀\uFFFD\n\nb\n';
const WINDOWS = `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`;

async function inPieces(bytes, size) {
  const chunks = [];
  for (let at = 0; at < bytes.length; at += size) chunks.push(bytes.subarray(at, at + size));
  return (await Array.fromAsync(decodePieces(chunks))).join('');
}

describe.each([
  ['whole', async (bytes) => decodeText(bytes)],
  ...[1, 2, 3, 5].map((size) => [`in pieces of ${size}`, (bytes) => inPieces(bytes, size)]),
])('%s', (_, read) => {
  test.each([
    ['UTF-8', Buffer.from(TEXT), TEXT],
    ['UTF-8 with a mark and CRLF', Buffer.from(WINDOWS), TEXT],
    ['CR', Buffer.from(TEXT.replaceAll('\n', '\r')), TEXT],
    ['UTF-16 LE', Buffer.from(WINDOWS, 'utf16le'), TEXT],
    ['UTF-16 BE', Buffer.from(WINDOWS, 'utf16le').swap16(), TEXT],
    ['one byte', Buffer.from('a'), 'a'],
    ['a mark alone', Buffer.from('\uFEFF', 'utf16le'), ''],
    ['nothing', Buffer.alloc(0), ''],
  ])('reads %s', async (_, bytes, text) => {
    expect(await read(bytes)).toBe(text);
  });

  test.each([
    ['Latin-1', Buffer.from('café au lait', 'latin1')],
    ['half a character at the end', Buffer.from('abc語').subarray(0, -1)],
    ['half a surrogate pair', Buffer.from('\uFEFFa\uD83Db', 'utf16le')],
    ['UTF-16 with no mark', Buffer.from('kind: Pod', 'utf16le')],
  ])('refuses %s', async (_, bytes) => {
    await expect(read(bytes)).rejects.toThrow(NotTextError);
  });
});
