import { decodePieces, NotTextError, type Bytes } from '../../text/decode-text.ts';
import { InputError } from '../input-error.ts';

/** A string of this size is made and collected at far less cost than one of a megabyte. */
const PIECE_BYTES = 96_000;

async function* inSmallPieces(bytes: Bytes): AsyncGenerator<Uint8Array> {
  for await (const chunk of bytes) {
    for (let start = 0; start < chunk.length; start += PIECE_BYTES) {
      yield chunk.subarray(start, start + PIECE_BYTES);
    }
  }
}

/** A file's text with `\n` line endings, a piece at a time. */
export async function* textOf(bytes: Bytes, file: string): AsyncGenerator<string> {
  try {
    yield* decodePieces(inSmallPieces(bytes));
  } catch (error) {
    throw error instanceof NotTextError ? new InputError('not-text', { file }) : error;
  }
}
