// Draws a finding as the labs draw a cluster. The dashed lines come from the Service's selector,
// since manifests have no EndpointSlices.

import type { Carrier } from '../../audit/carriers.ts';
import {
  pathOf,
  titleOf,
  type Entry,
  type PodEntry,
  type WorkloadEntry,
} from '../../audit/entries.ts';
import type { Finding, RuleId } from '../../audit/finding.ts';
import type { Inventory } from '../../audit/inventory.ts';
import { selectorOfWorkload } from '../../audit/namespace.ts';
import { chipsOf } from '../../audit/rules/rule.ts';
import type { Selector } from '../../selector/requirement.ts';
import { fromLabels, fromLabelSelector } from '../../selector/structured.ts';
import { flatten, MAX_ROWS } from '../picture/flatten.ts';
import { groupPods } from '../picture/group-pods.ts';
import type { Card, Picture, PodState, Route, TreeNode } from '../picture/picture.ts';
import { layRails } from '../picture/rails.ts';

/** Owners are drawn up to this many levels, which also ends a cycle of them. */
const MAX_DEPTH = 4;
const WITHOUT_TRAFFIC = new Set<RuleId>(['service-selects-nothing', 'target-port-missing']);
const STATES_BY_PHASE = new Map<string, PodState>([
  ['Succeeded', 'succeeded'],
  ['Failed', 'failed'],
  ['Pending', 'pending'],
]);

/** A Pod in a manifest has no state yet. */
function stateOf({ phase, isTerminating, isReady }: PodEntry): PodState | undefined {
  if (isTerminating) return 'terminating';
  if (phase === undefined) return undefined;
  return STATES_BY_PHASE.get(phase) ?? (isReady ? 'ready' : 'unready');
}

function requirementsOf(entry: Entry): Selector {
  if (entry.type === 'workload') return selectorOfWorkload(entry) ?? [];
  if (entry.type === 'service') return fromLabels(entry.selector);
  if ('selector' in entry) return fromLabelSelector(entry.selector ?? {});
  return entry.type === 'pod' ? fromLabels(entry.labels) : [];
}

export function cardOf(entry: Entry): Card {
  const { kind, name, namespace, controller } = entry;
  return {
    uid: pathOf(entry),
    kind,
    name,
    namespace,
    chips: chipsOf(requirementsOf(entry)),
    state: entry.type === 'pod' ? stateOf(entry) : undefined,
    owner: controller && titleOf(controller),
    routes: [],
  };
}

/** Stands for the Pods that a template will make. */
export function templateCardOf(workload: WorkloadEntry): Card {
  return {
    uid: `${pathOf(workload)}/template`,
    kind: 'Pod',
    name: `${workload.name}-*`,
    namespace: workload.namespace,
    chips: chipsOf(fromLabels(workload.template?.labels)),
    owner: titleOf(workload),
    routes: [],
  };
}

interface Branch extends TreeNode {
  readonly children: TreeNode[];
}

class Forest {
  readonly roots: TreeNode[] = [];
  readonly #branches = new Map<string, Branch>();
  readonly #inventory: Inventory;

  constructor(inventory: Inventory) {
    this.#inventory = inventory;
  }

  /** Where an object's dependents are drawn. */
  under(entry: Entry, depth = 0): TreeNode[] {
    return this.#branch(cardOf(entry), () => this.beside(entry, depth + 1));
  }

  /** Where an object itself is drawn: under its owner, or a stand-in for one that is not listed. */
  beside(entry: Entry, depth = 0): TreeNode[] {
    const { controller, namespace } = entry;
    if (!controller || depth >= MAX_DEPTH) return this.roots;
    const owner = this.#inventory.controllerOf(entry);
    if (owner) return this.under(owner, depth);

    const { kind, name, isBuiltIn } = controller;
    const state = isBuiltIn && this.#inventory.coverage.lists(kind, entry) ? 'gone' : undefined;
    const uid = `absent/${kind}/${name}`;
    const card: Card = { uid, kind, name, namespace, state, chips: [], routes: [] };
    return this.#branch(card, () => this.roots);
  }

  #branch(card: Card, siblings: () => TreeNode[]): TreeNode[] {
    const known = this.#branches.get(card.uid);
    if (known) return known.children;
    const home = siblings();
    const branch = { card, children: [] };
    this.#branches.set(card.uid, branch);
    home.push(branch);
    return branch.children;
  }
}

/** A workload is drawn with its Pods, or with one template if it has none. */
function sourcesOf(carriers: readonly Carrier[]): Carrier[] {
  const groups = Map.groupBy(carriers, (carrier) => carrier.workload ?? carrier);
  return [...groups.values()].flatMap((group) => {
    const running = group.filter(({ pods }) => pods.length > 0);
    return running.length > 0 ? running : group.slice(0, 1);
  });
}

export function drawFinding(finding: Finding, inventory: Inventory): Picture {
  const { rule, subject, carriers, related = [] } = finding;
  const forest = new Forest(inventory);
  const leaf = (card: Card): TreeNode => ({ card, children: [] });

  function routed(card: Card): Card {
    if (subject.type !== 'service' || WITHOUT_TRAFFIC.has(rule)) return card;
    const ready = card.state === undefined || card.state === 'ready';
    const route: Route = { service: subject.name, serviceUid: pathOf(subject), ready };
    return { ...card, routes: [route] };
  }

  if (subject.type !== 'workload' && subject.type !== 'pod')
    forest.roots.push(leaf(cardOf(subject)));
  for (const entry of related) {
    // A monitor selects a Service by its labels, so the Service's own selector would mislead.
    const chips = entry.type === 'service' && { chips: [] };
    forest.roots.push(leaf({ ...cardOf(entry), ...chips }));
  }
  if (subject.type === 'workload') forest.under(subject).push(leaf(templateCardOf(subject)));
  for (const { source, pods } of sourcesOf(carriers.filter((one) => one.source !== subject))) {
    if (source.type === 'workload') {
      forest.under(source).push(leaf(routed(templateCardOf(source))));
    } else {
      const cards = groupPods(pods.map(cardOf).map(routed), () => false);
      forest.beside(source).push(...cards.map(leaf));
    }
  }
  if (subject.type === 'pod') forest.beside(subject).push(leaf(cardOf(subject)));

  const all = forest.roots.flatMap((root) => flatten(root));
  const rows = all.slice(0, MAX_ROWS);
  const rails = layRails(rows.map(({ card }) => card));
  return {
    rows: rows.map((row, index) => ({ ...row, rails: rails[index] ?? [] })),
    omitted: all.length - rows.length,
  };
}
