import { equal, ok } from 'node:assert/strict';
import type { Diagnostic } from '../../src/terraform/results.ts';
import { readState } from '../../src/terraform/state/read-state.ts';
import type { State } from '../../src/terraform/state/state.ts';
import { writeState } from '../../src/terraform/state/write-state.ts';
import { checkWording } from './refusals.ts';

export function checkRefusal(diagnostics: readonly Diagnostic[], input: string): void {
  ok(
    diagnostics.some(({ kind }) => kind !== 'warning'),
    'it fails with no error',
  );
  const lines = input.split('\n').length;
  for (const { line = 1, text } of diagnostics) {
    ok(line >= 1 && line <= lines, `there is no line ${line}`);
    checkWording(text, input);
  }
}

/** What is written can be read, or the next command would find the state damaged. */
export function checkStateReadsBack(state: State): void {
  const file = writeState(state);
  const read = readState(file);
  ok(read.ok, `the state does not load: ${read.ok ? '' : (read.diagnostics[0]?.text ?? '')}`);
  equal(writeState(read.state), file);
}
