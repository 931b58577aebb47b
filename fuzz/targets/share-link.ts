// An input is a link, or else the JSON that is packed into one.

import { deepEqual, equal, ok } from 'node:assert/strict';
import { deflateSync, inflateSync } from 'node:zlib';
import * as fc from 'fast-check';
import { z } from 'zod';
import { MAX_ACTIONS } from '../../src/course/session/action.ts';
import { decodeShare, encodeShare, sharedLabId } from '../../src/course/session/share-link.ts';
import { parseStoredJson } from '../../src/course/session/stored-json.ts';
import type { Target } from '../harness/target.ts';
import { editedJson, JSON_SYNTAX, valueOf } from '../inputs/edited-json.ts';
import { editedText } from '../inputs/edited-text.ts';
import { words } from '../inputs/pieces.ts';
import { ACTIONS } from '../inputs/records.ts';

/** A second opinion on what a link may hold. */
const actionList = z
  .array(
    z.union([
      z.object({ type: z.literal('run'), line: z.string() }),
      z.object({ type: z.literal('write'), file: z.string(), text: z.string() }),
    ]),
  )
  .max(MAX_ACTIONS);
const json = JSON.stringify(ACTIONS);

function linkTo(text: string): string {
  return `#share=1.lab.${deflateSync(text).toString('base64url')}`;
}

export const target: Target = {
  inputs: fc.oneof(
    editedJson([ACTIONS]),
    editedText({ ...JSON_SYNTAX, samples: [json] }),
    editedText({
      samples: [linkTo(json), linkTo('[]')],
      pieces: words('. = A - _ + %20 2 #share='),
    }),
  ),
  async check(input) {
    const isLink = input.startsWith('#');
    const link = isLink ? input : linkTo(input);
    const opened = await decodeShare(link);
    if (!opened.ok) {
      // The reader calls any exception damage, so this asks whether there was some.
      ok(
        isLink ||
          opened.fault === 'oversized' ||
          !actionList.safeParse(parseStoredJson(input)).success,
      );
      return 'refused';
    }
    actionList.parse(opened.actions);
    // The page posts them to its worker.
    structuredClone(opened.actions);
    const packed = Buffer.from(link.split('.')[2] ?? '', 'base64url');
    deepEqual(opened.actions, valueOf(new TextDecoder().decode(inflateSync(packed))));
    equal(sharedLabId(link), opened.labId);
    // Streams are slow to set up.
    if (input.length % 8 === 0) {
      const again = await encodeShare(opened.labId, opened.actions);
      equal(again && JSON.stringify(await decodeShare(again)), again && JSON.stringify(opened));
    }
    return 'accepted';
  },
};
