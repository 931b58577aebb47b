import { deepEqual } from '../../cluster/json.ts';
import type { KubeObject } from '../../cluster/objects.ts';
import { labelValueProblems } from '../../selector/validate.ts';
import { goQuote } from '../../text/go-quote.ts';
import type { Command, Context } from '../command.ts';
import { KubectlError } from '../errors.ts';
import { applyEdit, clashesOf, METADATA_COMMAND, readEdit, type Edit } from './metadata-edit.ts';

function checkEdit({ pairs, additions, removals }: Edit): void {
  for (const pair of pairs) {
    const [, value = '', ...extra] = pair.split('=');
    if (extra.length > 0) throw new KubectlError(`invalid label spec: ${pair}`);
    const problems = labelValueProblems(value).join(';');
    if (problems) throw new KubectlError(`invalid label value: ${goQuote(pair)}: ${problems}`);
  }
  if (removals.some((key) => additions.has(key))) {
    throw new KubectlError('can not both modify and remove a label in the same command');
  }
}

function examine(context: Context, edit: Edit, object: KubeObject): string {
  const before = object.metadata.labels ?? {};
  for (const key of edit.removals) {
    if (!Object.hasOwn(before, key)) context.out(`label ${goQuote(key)} not found.\n`);
  }
  const clashes = clashesOf(context, edit, object, 'labels');
  for (const clash of clashes.splice(0, clashes.length - 1)) {
    context.failures.push(new KubectlError(`${clash}, and --overwrite is false`));
  }
  if (clashes[0]) throw new KubectlError(`${clashes[0]}, and --overwrite is false`);

  const kept = Object.entries(before).filter(([key]) => !edit.removals.includes(key));
  const after = Object.fromEntries([...kept, ...edit.additions]);
  if (deepEqual(before, after)) return 'not labeled';
  // kubectl tells the two outcomes apart by whether the object's JSON has shrunk.
  const shrank = JSON.stringify(after).length < JSON.stringify(before).length;
  return shrank && !context.flags.isOn('overwrite') ? 'unlabeled' : 'labeled';
}

export const label: Command = {
  ...METADATA_COMMAND,
  summary: 'Add, change or remove labels',
  run(context) {
    const edit = readEdit(context, 'label');
    checkEdit(edit);
    applyEdit(context, edit, 'labels', (object) => examine(context, edit, object));
  },
};
