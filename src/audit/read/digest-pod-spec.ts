// What the rules read of a Pod's spec: its named ports, and where it asks to be placed.

import { member, unlessEmpty } from '../../cluster/json.ts';
import type { KeyedSelector, PodAffinity, PodAffinityTerm } from '../../cluster/objects.ts';
import { listIn } from '../../cluster/patch/strategic.ts';
import type { Placement } from '../../cluster/scheduler/pod-terms.ts';
import type { NamedPort } from '../entries.ts';
import { usableSelectorIn } from './digest-selector.ts';
import type { Fields } from './fields.ts';

const NO_PORTS: readonly NamedPort[] = [];

/** It runs for every Pod of a dump, and on custom resources, so it passes over what it cannot read. */
export function namedPortsIn(podSpec: unknown): readonly NamedPort[] {
  const found: NamedPort[] = [];
  for (const key of ['containers', 'initContainers']) {
    for (const container of listIn(podSpec, key)) {
      if (key === 'initContainers' && member(container, 'restartPolicy') !== 'Always') continue;
      for (const port of listIn(container, 'ports')) {
        const [name, protocol] = [member(port, 'name'), member(port, 'protocol')];
        if (typeof name !== 'string') continue;
        found.push({
          name,
          protocol: protocol === 'UDP' || protocol === 'SCTP' ? protocol : 'TCP',
        });
      }
    }
  }
  return found.length > 0 ? found : NO_PORTS;
}

/** `mismatchLabelKeys` is left out: it asks for other tenants' Pods, and there may rightly be none. */
function keyedSelectorOf(rule: Fields): KeyedSelector & { topologyKey: string } {
  return {
    labelSelector: usableSelectorIn(rule, 'labelSelector'),
    matchLabelKeys: unlessEmpty(rule.texts('matchLabelKeys')),
    topologyKey: rule.text('topologyKey') ?? '',
  };
}

function termOf(term: Fields): PodAffinityTerm {
  return {
    ...keyedSelectorOf(term),
    namespaces: unlessEmpty(term.texts('namespaces')),
    namespaceSelector: usableSelectorIn(term, 'namespaceSelector'),
  };
}

function affinityOf(rules: Fields): PodAffinity {
  return {
    requiredDuringSchedulingIgnoredDuringExecution: rules
      .parts('requiredDuringSchedulingIgnoredDuringExecution')
      .map(termOf),
    preferredDuringSchedulingIgnoredDuringExecution: rules
      .parts('preferredDuringSchedulingIgnoredDuringExecution')
      .map((one) => ({ weight: 1, podAffinityTerm: termOf(one.part('podAffinityTerm')) })),
  };
}

export function placementIn(podSpec: Fields): Placement | undefined {
  if (!podSpec.has('affinity') && !podSpec.has('topologySpreadConstraints')) return undefined;
  const affinity = podSpec.part('affinity');
  return {
    affinity: {
      podAffinity: affinityOf(affinity.part('podAffinity')),
      podAntiAffinity: affinityOf(affinity.part('podAntiAffinity')),
    },
    topologySpreadConstraints: podSpec.parts('topologySpreadConstraints').map((constraint) => ({
      ...keyedSelectorOf(constraint),
      maxSkew: 1,
      whenUnsatisfiable: constraint.text('whenUnsatisfiable') ?? '',
    })),
  };
}
