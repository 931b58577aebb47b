import { decodePieces } from '../../text/decode-text.ts';

const LINE_FEED = 0x0a;

/** So that bytes that are not text cannot take the lines before them along. */
async function* cutAfterLineFeeds(input: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  for await (const chunk of input) {
    for (let start = 0; start < chunk.length;) {
      const end = chunk.indexOf(LINE_FEED, start) + 1 || chunk.length;
      yield chunk.subarray(start, end);
      start = end;
    }
  }
}

/**
 * Yields each line as soon as it has arrived.
 * @throws {NotTextError}
 */
export async function* readLines(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let line = '';
  for await (const text of decodePieces(cutAfterLineFeeds(input))) {
    const [rest = '', ...starts] = text.split('\n');
    line += rest;
    for (const start of starts) {
      yield line;
      line = start;
    }
  }
  yield line;
}
