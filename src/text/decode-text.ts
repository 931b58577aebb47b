// Turns a user's bytes into text. In a browser this entry is the platform's own decoder.

import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';

export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Enough to hold any byte order mark. */
const OPENING_BYTES = 3;

/** The caller names the file. */
export class NotTextError extends Error {
  constructor(options?: ErrorOptions) {
    super('this is not UTF-8 or UTF-16 text. Save it as UTF-8.', options);
  }
}

type Decode = (bytes: Uint8Array, options: { stream: boolean }) => string;

/** Decodes one file's pieces in order, and gives every line a `\n` ending. */
function decoderFor(opening: Uint8Array): Decode {
  const decoder = new TextDecoder(getBOMEncoding(opening) ?? 'utf-8', { fatal: true });
  let endedWithReturn = false;

  return (bytes, options) => {
    let piece: string;
    try {
      piece = decoder.decode(bytes, options);
    } catch (cause) {
      throw new NotTextError({ cause });
    }
    // A binary file can be valid UTF-8, and so can UTF-16 that has no mark.
    if (piece.includes('\0')) throw new NotTextError();
    const text = endedWithReturn && piece.startsWith('\n') ? piece.slice(1) : piece;
    if (piece !== '') endedWithReturn = piece.endsWith('\r');
    return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
  };
}

/**
 * Reads a file as editors and PowerShell save it.
 * @throws {NotTextError}
 */
export function decodeText(bytes: Uint8Array): string {
  return decoderFor(bytes)(bytes, { stream: false });
}

/**
 * The same for a stream, which may be cut anywhere. No piece is empty.
 * @throws {NotTextError}
 */
export async function* decodePieces(bytes: Bytes): AsyncGenerator<string> {
  let decode: Decode | undefined;
  let held: Uint8Array = new Uint8Array();

  for await (const chunk of bytes) {
    held = held.length > 0 ? Uint8Array.from([...held, ...chunk]) : chunk;
    if (!decode && held.length < OPENING_BYTES) continue;
    decode ??= decoderFor(held);
    const text = decode(held, { stream: true });
    held = new Uint8Array();
    if (text !== '') yield text;
  }
  const rest = (decode ?? decoderFor(held))(held, { stream: false });
  if (rest !== '') yield rest;
}
