// Each step takes a record from one version to the next. A step checks nothing: it leaves alone
// what it does not understand, and the result is checked like any other record.

import { isRecord } from '../../cluster/json.ts';
import { FIRST_RELEASE } from '../work/work.ts';

type Stored = Record<string, unknown>;
type Pair = [id: string, entry: unknown];

function asWork([id, entry]: Pair, actionsOf: (value: unknown) => unknown): Pair {
  if (!isRecord(entry)) return [id, entry];
  return [id, { ...entry, value: { actions: actionsOf(entry.value), outcome: FIRST_RELEASE } }];
}

/** Version 1 kept a bare list of actions for a lab, and an edited Corefile as a note. */
function fromVersion1(record: Stored): Stored {
  if (!isRecord(record.labs) || !isRecord(record.notes)) return record;
  const isCorefile = ([id]: Pair): boolean => id.startsWith('corefile/');
  const notes = Object.entries(record.notes);
  const labs = Object.entries(record.labs).map((pair) => asWork(pair, (actions) => actions));
  const corefiles = notes
    .filter(isCorefile)
    .map((pair) => asWork(pair, (text) => [{ type: 'write', file: 'Corefile', text }]));
  return {
    ...record,
    version: 2,
    notes: Object.fromEntries(notes.filter((pair) => !isCorefile(pair))),
    labs: Object.fromEntries([...labs, ...corefiles]),
  };
}

const STEPS = [fromVersion1];

export function migrate(record: Stored): Stored {
  return STEPS.reduce(
    (data, step, index) => (data.version === index + 1 ? step(data) : data),
    record,
  );
}
