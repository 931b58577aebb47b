// Whole files, planned against a state and then applied.

import { equal } from 'node:assert/strict';
import * as fc from 'fast-check';
import { apply } from '../../src/terraform/apply.ts';
import { plan } from '../../src/terraform/plan.ts';
import { writeState } from '../../src/terraform/state/write-state.ts';
import { checkWording } from '../checks/refusals.ts';
import { checkRefusal, checkStateReadsBack } from '../checks/terraform.ts';
import type { Target } from '../harness/target.ts';
import { editedText } from '../inputs/edited-text.ts';
import { oneOf } from '../inputs/pieces.ts';
import { HCL, stateOf } from '../inputs/terraform.ts';

const state = stateOf('resource "terraform_data" "server" { count = 1 }');
const stateFile = writeState(state);

const sample = oneOf(HCL.samples);

export const target: Target = {
  inputs: fc.oneof(
    { weight: 7, arbitrary: editedText(HCL) },
    { weight: 1, arbitrary: fc.tuple(sample, sample).map((both) => both.join('\n')) },
  ),
  check(text) {
    const planned = plan({ 'main.tf': text }, state);
    checkWording(planned.body, text);
    if (planned.ok) checkStateReadsBack(apply(planned).state);
    else checkRefusal(planned.diagnostics, text);
    equal(writeState(state), stateFile, 'the earlier state was changed');
    return planned.ok ? 'accepted' : 'refused';
  },
};
