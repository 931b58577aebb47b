import { explain } from '../../selector/explain.ts';
import { formatRequirement } from '../../selector/format.ts';
import { fromLabelSelector } from '../../selector/structured.ts';
import { validateLabelSelector } from '../../selector/validate-structured.ts';
import { isBatch, isPlaceholder, type WorkloadEntry } from '../entries.ts';
import type { Finding } from '../finding.ts';
import type { Inventory } from '../inventory.ts';
import { chipsOf } from './rule.ts';

type Fault = Pick<Finding, 'reason' | 'facts' | 'labels'>;

function faultOf(workload: WorkloadEntry): Fault | undefined {
  const { selector = {}, template } = workload;
  if (isPlaceholder(JSON.stringify(selector))) return undefined;
  const [problem] = validateLabelSelector(selector, 'spec.selector');
  if (problem) return { reason: 'selector-invalid', facts: { field: problem.path }, labels: [] };

  const requirements = fromLabelSelector(selector);
  // The server writes a Job's selector itself.
  if (requirements.length === 0 && !isBatch(workload)) {
    return { reason: 'selector-missing', facts: {}, labels: [] };
  }

  const failures = explain(requirements, template?.labels).filter(({ holds }) => !holds);
  const [first] = failures;
  if (!first) return undefined;
  const { requirement, actual } = first;
  const wanted = formatRequirement(requirement);
  const labels = chipsOf(failures.map((failure) => failure.requirement));
  if (actual === undefined) return { reason: 'template-lacks', facts: { wanted }, labels };
  const facts = { wanted, actual: `${requirement.key}=${actual}` };
  return { reason: 'template-differs', facts, labels };
}

/** The API server would refuse a workload, because its selector does not fit its template. */
export function* selectorTemplateMismatch({ namespaces }: Inventory): Iterable<Finding> {
  for (const subject of namespaces.flatMap(({ declared }) => declared)) {
    const fault = faultOf(subject);
    if (!fault) continue;
    yield {
      rule: 'selector-template-mismatch',
      severity: 'error',
      subject,
      carriers: [],
      ...fault,
    };
  }
}
