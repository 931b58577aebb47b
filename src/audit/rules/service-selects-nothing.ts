import { fromLabels } from '../../selector/structured.ts';
import { withWildcards } from '../added-labels.ts';
import type { ServiceEntry } from '../entries.ts';
import { namesOf } from '../facts.ts';
import type { Finding } from '../finding.ts';
import type { Inventory } from '../inventory.ts';
import type { Namespace } from '../namespace.ts';
import type { Notes } from '../notes.ts';
import { unmatched } from './unmatched.ts';

function matchesNothing(service: ServiceEntry, namespace: Namespace): boolean {
  const selector = fromLabels(service.selector);
  if (selector.length === 0) return false;
  return (['certain', 'possible'] as const).every((certainty) => {
    const { bare, byWorkload } = namespace.select(withWildcards(selector, certainty));
    return bare.length + byWorkload.size === 0;
  });
}

/** No Pod or template matches a Service's selector. */
export function* serviceSelectsNothing(inventory: Inventory, notes: Notes): Iterable<Finding> {
  const { namespaces, coverage } = inventory;
  const unchecked: ServiceEntry[] = [];

  for (const namespace of namespaces) {
    for (const service of namespace.services) {
      if (!matchesNothing(service, namespace)) continue;
      const selector = fromLabels(service.selector);
      const miss = inventory.pods.nearest(service, selector);

      // What a partial dump leaves out might match, unless the cause is in plain sight.
      const isSure = coverage.showsAllFor(service) || miss.differsByCase === true;
      if (!isSure || coverage.hasEndpoints(service)) {
        unchecked.push(service);
        continue;
      }
      const { facts, labels, carriers } = unmatched(selector, miss);
      yield {
        rule: 'service-selects-nothing',
        reason: miss.kind,
        severity: 'warning',
        subject: service,
        facts,
        labels,
        selector,
        carriers,
      };
    }
  }

  if (unchecked.length === 0) return;
  const services = namesOf(unchecked, ({ namespace, name }) => `${namespace}/${name}`);
  notes.add('services-unchecked', undefined, { count: unchecked.length, services });
}
