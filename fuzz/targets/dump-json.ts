import * as fc from 'fast-check';
import { checkDump } from '../checks/dumps.ts';
import type { Target } from '../harness/target.ts';
import { CHATTER, DUMPS } from '../inputs/dumps.ts';
import { editedJson, JSON_SYNTAX } from '../inputs/edited-json.ts';
import { editedText } from '../inputs/edited-text.ts';

const samples = DUMPS.flatMap((dump) => [JSON.stringify(dump), JSON.stringify(dump, null, 2)]);
const pieces = [...JSON_SYNTAX.pieces, ...CHATTER];

export const target: Target = {
  inputs: fc.oneof(editedJson(DUMPS, 1), editedText({ ...JSON_SYNTAX, pieces, samples })),
  check: checkDump,
};
