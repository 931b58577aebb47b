// When a Pod is created, its own values for `matchLabelKeys` and `mismatchLabelKeys` are written
// into the selectors beside them. A later change to its labels does not change those selectors.

import { labelValue, type Labels } from '../../selector/requirement.ts';
import { compact } from '../json.ts';
import type { KeyedSelector, PodAffinity } from '../objects.ts';
import type { Placement } from '../scheduler/pod-terms.ts';

function merged<Rule extends KeyedSelector>(rule: Rule, labels: Labels | undefined): Rule {
  const { labelSelector, matchLabelKeys = [], mismatchLabelKeys = [] } = rule;
  const added = Object.entries({ In: matchLabelKeys, NotIn: mismatchLabelKeys }).flatMap(
    ([operator, keys]) =>
      keys.flatMap((key) => {
        const value = labelValue(labels, key);
        return value === undefined ? [] : { key, operator, values: [value] };
      }),
  );
  if (!labelSelector || added.length === 0) return rule;
  const matchExpressions = [...(labelSelector.matchExpressions ?? []), ...added];
  return { ...rule, labelSelector: { ...labelSelector, matchExpressions } };
}

function mergedTerms(
  rules: PodAffinity | undefined,
  labels: Labels | undefined,
): PodAffinity | undefined {
  return (
    rules &&
    compact({
      requiredDuringSchedulingIgnoredDuringExecution:
        rules.requiredDuringSchedulingIgnoredDuringExecution?.map((term) => merged(term, labels)),
      preferredDuringSchedulingIgnoredDuringExecution:
        rules.preferredDuringSchedulingIgnoredDuringExecution?.map(
          ({ weight, podAffinityTerm }) => ({
            weight,
            podAffinityTerm: merged(podAffinityTerm, labels),
          }),
        ),
    })
  );
}

export function mergeLabelKeys(spec: Placement, labels: Labels | undefined): void {
  const { affinity, topologySpreadConstraints: constraints } = spec;
  if (constraints) spec.topologySpreadConstraints = constraints.map((one) => merged(one, labels));
  if (!affinity) return;
  spec.affinity = compact({
    ...affinity,
    podAffinity: mergedTerms(affinity.podAffinity, labels),
    podAntiAffinity: mergedTerms(affinity.podAntiAffinity, labels),
  });
}
