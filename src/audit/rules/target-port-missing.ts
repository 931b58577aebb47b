import { fromLabels } from '../../selector/structured.ts';
import type { Carrier } from '../carriers.ts';
import type { NamedPort } from '../entries.ts';
import type { Finding } from '../finding.ts';
import type { Inventory } from '../inventory.ts';
import { AUDIT_LIMITS } from '../limits.ts';
import type { Selection } from '../namespace.ts';
import { likeness, podCandidate } from '../near-miss.ts';
import { chipsOf } from './rule.ts';

/** The ports of the sidecars that service meshes add to a Pod when it is created. */
const INJECTED_PORT = /^(http-envoy-prom$|linkerd-|dapr-|kuma-)/;

function portsOf({ source }: Carrier): readonly NamedPort[] {
  return source.type === 'pod' ? source.ports : (source.template?.ports ?? []);
}

/** An operator may add ports to the template in its custom resource. A Rollout's is used as it is. */
function mayGainPorts({ source }: Carrier): boolean {
  return source.type === 'workload' && !source.isBuiltIn && source.kind !== 'Rollout';
}

function isPresent(target: NamedPort, { carriers }: Selection): boolean {
  const isTarget = ({ name, protocol }: NamedPort): boolean =>
    name === target.name && protocol === target.protocol;
  if (carriers.some((one) => portsOf(one).some(isTarget) || mayGainPorts(one))) return true;
  return INJECTED_PORT.test(target.name) && carriers.every(({ pods }) => pods.length === 0);
}

function describe(
  target: NamedPort,
  first: Carrier,
  selected: readonly Carrier[],
): Pick<Finding, 'reason' | 'facts' | 'carriers'> {
  const offers = selected
    .slice(0, AUDIT_LIMITS.candidates)
    .flatMap((carrier) => portsOf(carrier).map((port) => ({ carrier, port })))
    .map((offer) => ({ ...offer, score: likeness(offer.port.name, target.name) }));
  const [best] = offers.toSorted((left, right) => right.score - left.score);
  const carrier = best?.carrier ?? first;
  const facts = { port: target.name, nearest: podCandidate(carrier).title };
  const carriers = [carrier];
  if (!best) return { reason: 'port-unnamed', facts, carriers };
  if (best.port.name === target.name) {
    const protocols = { wanted: target.protocol, actual: best.port.protocol };
    return { reason: 'port-protocol', facts: { ...facts, ...protocols }, carriers };
  }
  return { reason: 'port-name', facts: { ...facts, actual: best.port.name }, carriers };
}

/** A Service gives a target port by name, and none of its Pods has a port of that name and protocol. */
export function* targetPortMissing({ namespaces }: Inventory): Iterable<Finding> {
  for (const namespace of namespaces) {
    for (const subject of namespace.services) {
      if (subject.targets.length === 0) continue;
      const selection = namespace.selectedBy(subject);
      const [first] = selection.carriers;
      const target = subject.targets.find((one) => !isPresent(one, selection));
      if (!first || !target) continue;
      yield {
        rule: 'target-port-missing',
        severity: 'error',
        subject,
        labels: chipsOf(fromLabels(subject.selector)),
        ...describe(target, first, selection.carriers),
      };
    }
  }
}
