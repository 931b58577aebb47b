// An input is a link, or else the JSON that is packed into one.

import { deepEqual, equal, ok } from 'node:assert/strict';
import { deflateSync, inflateSync } from 'node:zlib';
import * as fc from 'fast-check';
import { z } from 'zod';
import { MAX_ACTIONS } from '../../src/course/session/action.ts';
import { sharedLabId } from '../../src/course/work/link-address.ts';
import { decodeShare, encodeShare } from '../../src/course/work/share-link.ts';
import { parseStoredJson } from '../../src/course/work/stored-json.ts';
import type { Target } from '../harness/target.ts';
import { editedJson, JSON_SYNTAX, valueOf } from '../inputs/edited-json.ts';
import { editedText } from '../inputs/edited-text.ts';
import { words } from '../inputs/pieces.ts';
import { ACTIONS, WORK } from '../inputs/records.ts';

/** A second opinion on what a link may hold. */
const actionList = z
  .array(
    z.union([
      z.object({ type: z.literal('run'), line: z.string() }),
      z.object({ type: z.literal('write'), file: z.string(), text: z.string() }),
      z.object({ type: z.literal('input'), text: z.string().regex(/^[^\n]*$/) }),
      z.object({ type: z.literal('key'), key: z.enum(['interrupt', 'end', 'suspend']) }),
      z.object({ type: z.literal('pass'), seconds: z.int().positive().max(3600) }),
      z.object({ type: z.literal('close'), isSaved: z.boolean() }),
    ]),
  )
  .max(MAX_ACTIONS);
const work = z
  .object({
    actions: actionList,
    base: z.int().min(0).default(0),
    outcome: z.string().optional(),
    shared: z.literal(true).optional(),
    undone: z.literal(true).optional(),
  })
  .refine(({ actions, base }) => base <= actions.length);
const samples = [ACTIONS, WORK].map((sample) => JSON.stringify(sample));

/** Version 1 holds a list, and version 2 an object. */
function isList(text: string): boolean {
  return text.trimStart().startsWith('[');
}

function linkTo(text: string): string {
  return `#share=${isList(text) ? 1 : 2}.lab.${deflateSync(text).toString('base64url')}`;
}

export const target: Target = {
  inputs: fc.oneof(
    editedJson([ACTIONS, WORK]),
    editedText({ ...JSON_SYNTAX, samples }),
    editedText({
      samples: [...samples, '[]'].map(linkTo),
      pieces: words('. = A - _ + %20 2 3 #share='),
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
          !(isList(input) ? actionList : work).safeParse(parseStoredJson(input)).success,
      );
      return 'refused';
    }
    const { actions } = opened.work;
    work.parse(opened.work);
    // The page posts them to its worker.
    structuredClone(actions);
    const packed = Buffer.from(link.split('.')[2] ?? '', 'base64url');
    const held = valueOf(new TextDecoder().decode(inflateSync(packed)));
    deepEqual(actions, Array.isArray(held) ? held : (held as typeof WORK).actions);
    equal(sharedLabId(link), opened.labId);
    // Streams are slow to set up.
    if (input.length % 8 === 0) {
      const again = await encodeShare(opened.labId, opened.work);
      equal(again && JSON.stringify(await decodeShare(again)), again && JSON.stringify(opened));
    }
    return 'accepted';
  },
};
