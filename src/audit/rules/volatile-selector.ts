import type { Requirement } from '../../selector/requirement.ts';
import type { Finding } from '../finding.ts';
import type { Inventory } from '../inventory.ts';
import { selectorOfWorkload } from '../namespace.ts';
import { chipsOf } from './rule.ts';

/** A plain `version` is not among them: it tells canaries apart, and stays as it is. */
const VOLATILE_KEYS = new Set(['app.kubernetes.io/version', 'helm.sh/chart', 'chart']);

function pinsVolatileValue({ key, operator, values }: Requirement): boolean {
  // A chart's bare name, with no version in it, stays as it is.
  if (key.endsWith('chart') && !values.some((value) => /\d/.test(value))) return false;
  return VOLATILE_KEYS.has(key) && (operator === '=' || operator === 'in');
}

/** A label that changes with each release stands in a selector that cannot change. */
export function* volatileSelector({ namespaces }: Inventory): Iterable<Finding> {
  for (const subject of namespaces.flatMap(({ declared }) => declared)) {
    // The one workload whose selector may be edited.
    if (subject.kind === 'ReplicationController') continue;
    const labels = chipsOf(selectorOfWorkload(subject)?.filter(pinsVolatileValue) ?? []);
    const [label] = labels;
    if (label === undefined) continue;

    yield {
      rule: 'volatile-selector',
      reason: 'volatile',
      severity: 'warning',
      subject,
      facts: { label },
      labels,
      carriers: [],
    };
  }
}
