import { byteLength } from '../../text/byte-length.ts';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { Stream } from '../streams.ts';
import { servedPath } from './url.ts';
import { readRequest, readResponse, requestText, responseText } from './wire.ts';

const PROCESS = { now: 0, spend() {}, *pace() {} };

/** Hands over a text in pieces of the given lengths, and then the rest. */
class Pieces extends Stream {
  constructor(text, lengths) {
    super();
    const characters = [...text];
    this.pieces = [...lengths, Infinity].map((length) => characters.splice(0, length).join(''));
  }

  receive() {
    return this.pieces.shift() || undefined;
  }
}

const finished = (task) => task.next().value;
const LENGTHS = fc.array(fc.integer({ min: 1, max: 9 }), { maxLength: 40 });
const CONTENTS = fc
  .tuple(
    fc.array(
      fc.tuple(fc.stringMatching(/^X-[a-z]{1,5}$/), fc.stringMatching(/^(?:[!-~][ -~]*[!-~])?$/)),
    ),
    fc.string({ unit: fc.constantFrom(...'a0\r\n é語😀') }),
    fc.boolean(),
  )
  .map(([headers, body, isChunked]) => {
    const framing = isChunked
      ? ['Transfer-Encoding', 'chunked']
      : ['Content-Length', String(byteLength(body))];
    return { version: 'HTTP/1.1', headers: [...headers, framing], body };
  });
const REQUESTS = CONTENTS.map((content) => ({ ...content, method: 'POST', target: '/a?b' }));
const RESPONSES = CONTENTS.map((content) => ({ ...content, status: 404, reason: 'Not Found' }));

it('reads requests back one after another, however the text is cut up', async () => {
  const property = fc.property(fc.array(REQUESTS), LENGTHS, (requests, lengths) => {
    const stream = new Pieces(requests.map(requestText).join(''), lengths);
    for (const request of requests) expect(finished(readRequest(PROCESS, stream))).toEqual(request);
    expect(finished(readRequest(PROCESS, stream))).toBeUndefined();
  });
  await fc.assert(property, { numRuns: 300 });
});

it('reads a response back, however the text is cut up', async () => {
  const property = fc.property(RESPONSES, LENGTHS, (response, lengths) => {
    const stream = new Pieces(responseText(response, 'GET'), lengths);
    const read = finished(readResponse(PROCESS, stream, 'GET', Infinity));
    expect(read).toEqual({ ...response, head: expect.any(String) });
  });
  await fc.assert(property, { numRuns: 300 });
});

it('never takes part of a body for the whole', async () => {
  const property = fc.property(RESPONSES, fc.nat(), (response, cut) => {
    const text = responseText(response, 'GET');
    const start = text.indexOf('\r\n\r\n') + 4;
    const rest = [...text.slice(start)];
    const stream = new Pieces(
      text.slice(0, start) + rest.slice(0, cut % (rest.length + 1)).join(''),
      [],
    );
    const { body, cutShortBy } = finished(readResponse(PROCESS, stream, 'GET', Infinity));
    expect(body === response.body || cutShortBy === 'closed').toBe(true);
  });
  await fc.assert(property, { numRuns: 500 });
});

it('never serves a path that leads out of the root', async () => {
  const paths = fc
    .array(fc.constantFrom('/', '.', '..', 'a', '%2e', '%2F', '%'))
    .map((parts) => `/${parts.join('')}`);
  const property = fc.property(paths, (path) => {
    expect(servedPath(path) ?? '/').not.toMatch(/\/\.\.?(?:\/|$)|\/\/|^[^/]/);
  });
  await fc.assert(property, { numRuns: 2000 });
});
