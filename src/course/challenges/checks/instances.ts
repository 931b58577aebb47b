import type { ListedInstance } from '../../../terraform/results.ts';
import { listInstances } from '../../../terraform/state/list-instances.ts';
import { readState } from '../../../terraform/state/read-state.ts';
import { STATE_FILE } from '../../../terraform/state/write-state.ts';
import type { CheckOf } from '../challenge.ts';
import type { Trial } from '../trial.ts';

function instancesIn(files: ReadonlyMap<string, string>): ListedInstance[] {
  const read = readState(files.get(STATE_FILE));
  return read.ok ? listInstances(read.state) : [];
}

/** The ids of the instances whose `triggers_replace` is this string. */
function idsOf(value: string, instances: readonly ListedInstance[]): string[] {
  const isIt = (attribute: { name: string; value: string }): boolean =>
    attribute.name === 'triggers_replace' && attribute.value === JSON.stringify(value);
  return instances.filter(({ attributes }) => attributes.some(isIt)).map(({ id }) => id);
}

export function hasInstances({ keeps, lacks }: CheckOf<'instances'>, trial: Trial): boolean {
  const before = instancesIn(trial.filesAtStart);
  const after = instancesIn(trial.session.shell.files);
  // The state alone does not say what was destroyed: it can forget an instance, or be put back.
  const { destroyedIds } = trial.session.shell.stateOf('terraform');
  const isDestroyed = (value: string): boolean =>
    idsOf(value, before).every((id) => destroyedIds.has(id));
  const areKept = keeps.every(
    (value) => !isDestroyed(value) && idsOf(value, after).join() === idsOf(value, before).join(),
  );
  if (lacks.length === 0) return areKept;

  const areGone = lacks.every((value) => isDestroyed(value) && idsOf(value, after).length === 0);
  const isReplaced = after.length > before.length - lacks.length;
  return areKept && areGone && !isReplaced;
}
