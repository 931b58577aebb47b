// Verbs, flags and their values.

import { ok } from 'node:assert/strict';
import * as fc from 'fast-check';
import { FLAGS } from '../../src/kubectl/flags/definitions.ts';
import { applicationShell, DEPLOYMENT } from '../checks/application.ts';
import { commandLineOf, ReusedShell } from '../checks/reused-shell.ts';
import type { Target } from '../harness/target.ts';
import { commandsLike } from '../inputs/corpus.ts';
import { editedText } from '../inputs/edited-text.ts';
import { KUBECTL_COMMANDS } from '../inputs/kubectl-commands.ts';
import { words } from '../inputs/pieces.ts';

const samples = commandsLike(/^kubectl /).map((command) =>
  command.slice('kubectl\n'.length).replace(/^[\w-]+\.yaml$/gm, 'web.json'),
);
const pieces = [
  ...Object.keys(FLAGS).map((name) => `--${name}`),
  ...words(`-- - -A -l -o -n -f -L --dry-run=client --timeout=1s --sort-by=.metadata.name all web
    deploy/web svc/web pods,rs a=b a- __proto__=a constructor=a constructor- -oyaml -owide`),
];
const files = { 'web.json': JSON.stringify(DEPLOYMENT) };
const shell = new ReusedShell(() => applicationShell({ files }));

/** As the real kubectl does, these write or wait first, and can fail only then. */
const FAILS_LATE =
  /error executing (?:jsonpath|template)|timed out waiting|stopped waiting|does not end/;

export const target: Target = {
  inputs: fc.oneof(editedText({ samples, pieces }), KUBECTL_COMMANDS),
  async check(input) {
    const { exit, stdout, stderr, isChanged } = await shell.run(`kubectl ${commandLineOf(input)}`);
    const foundDifferences = exit === 1 && stdout.startsWith('diff -u');
    if (exit === 0 || (foundDifferences && !isChanged)) return 'accepted';
    ok(stderr !== '', 'it fails with no word');
    // With several objects, one can fail after another has changed. A template may print nothing.
    const mayHaveReported = stdout !== '' || /template|jsonpath/.test(input);
    ok(
      !isChanged || mayHaveReported || FAILS_LATE.test(stderr),
      `it changed the cluster: ${stderr}`,
    );
    return 'refused';
  },
};
