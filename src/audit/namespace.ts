import { LabelIndex } from '../selector/label-index.ts';
import type { Labels, Selector } from '../selector/requirement.ts';
import { fromLabels, fromLabelSelector } from '../selector/structured.ts';
import { validateLabelSelector } from '../selector/validate-structured.ts';
import { withWildcards, type Certainty } from './added-labels.ts';
import { labelsToMatch, podCarriers, templateCarrier, type Carrier } from './carriers.ts';
import {
  isBatch,
  titleOf,
  type AutoscalerEntry,
  type BudgetEntry,
  type Entry,
  type MonitorEntry,
  type Named,
  type OtherPolicyEntry,
  type PodEntry,
  type PolicyEntry,
  type ServiceEntry,
  type WorkloadEntry,
} from './entries.ts';
import { Owners } from './owners.ts';

/** What one selector matches. */
export interface Selection {
  readonly carriers: readonly Carrier[];
  readonly bare: readonly Carrier[];
  readonly byWorkload: ReadonlyMap<Named, readonly Carrier[]>;
  /** The same, by templates alone. */
  readonly templates: ReadonlyMap<Named, readonly Carrier[]>;
  /** A workload whose matching Pods are a Job's. */
  readonly job: Named | undefined;
}

const NOTHING: Selection = {
  carriers: [],
  bare: [],
  byWorkload: new Map(),
  templates: new Map(),
  job: undefined,
};

/** A workload's selector, unless it is missing, empty or malformed. */
export function selectorOfWorkload({ selector }: WorkloadEntry): Selector | undefined {
  if (!selector || validateLabelSelector(selector, '').length > 0) return undefined;
  const requirements = fromLabelSelector(selector);
  return requirements.length > 0 ? requirements : undefined;
}

function byWorkload(carriers: readonly Carrier[]): Map<Named, Carrier[]> {
  const groups = Map.groupBy(carriers, ({ workload }) => workload);
  groups.delete(undefined);
  return groups as Map<Named, Carrier[]>;
}

function isOfJob({ source }: Carrier): boolean {
  return isBatch(source.type === 'pod' ? (source.controller ?? source) : source);
}

/** One namespace's objects, arranged for the rules. */
export class Namespace {
  readonly name: string;
  /** Known only if a dump lists the Namespace itself. */
  readonly labels: Labels | undefined;
  readonly pods: readonly PodEntry[];
  readonly services: readonly ServiceEntry[];
  readonly policies: readonly PolicyEntry[];
  readonly otherPolicies: readonly OtherPolicyEntry[];
  readonly budgets: readonly BudgetEntry[];
  readonly monitors: readonly MonitorEntry[];
  readonly autoscalers: readonly AutoscalerEntry[];
  /** Everything with a template, a Deployment's ReplicaSets included. */
  readonly controllers: readonly WorkloadEntry[];
  /** The controllers that people write: those that no other in the input has made. */
  readonly written: readonly WorkloadEntry[];
  /** The built-in ones among them. */
  readonly declared: readonly WorkloadEntry[];
  readonly owners: Owners;
  readonly carriers: readonly Carrier[];
  readonly #index = new LabelIndex<number>();
  readonly #selections = new Map<string, Selection>();
  readonly #autoscalerByTarget: ReadonlyMap<string, AutoscalerEntry>;
  readonly #onMatches: (count: number) => void;

  /** @param onMatches Hears how much each new selector matched, and may throw to end the work. */
  constructor(name: string, entries: readonly Entry[], onMatches: (count: number) => void) {
    this.name = name;
    this.#onMatches = onMatches;
    const byType = Map.groupBy(entries, ({ type }) => type);
    const ofType = <Type extends Entry['type']>(type: Type): Extract<Entry, { type: Type }>[] =>
      (byType.get(type) ?? []) as Extract<Entry, { type: Type }>[];
    this.labels = ofType('namespace')[0]?.labels;
    this.pods = ofType('pod');
    this.services = ofType('service');
    this.policies = ofType('policy');
    this.otherPolicies = ofType('other-policy');
    this.budgets = ofType('budget');
    this.monitors = ofType('monitor');
    this.autoscalers = ofType('autoscaler');
    this.#autoscalerByTarget = new Map(this.autoscalers.map((one) => [titleOf(one.target), one]));
    this.controllers = ofType('workload');
    this.owners = new Owners([...ofType('link'), ...this.controllers]);

    this.written = this.controllers.filter((entry) => entry.template && !this.#isMade(entry));
    this.declared = this.written.filter(({ isBuiltIn }) => isBuiltIn);
    // In a stuck rollout, an old ReplicaSet still makes Pods from a template of its own.
    const active = this.controllers.filter((entry) => this.#isMade(entry) && entry.replicas !== 0);
    const templates = [...this.written, ...active].map((entry) =>
      templateCarrier(entry, this.owners),
    );
    this.carriers = [...templates, ...podCarriers(this.pods, this.owners)];
    this.carriers.forEach((carrier, position) => this.#index.set(position, labelsToMatch(carrier)));
  }

  /** For a workload's or a Service's selector, which takes nothing if it is empty. */
  select(selector: Selector | undefined): Selection {
    return selector?.length ? this.#remembered(selector) : NOTHING;
  }

  /** Here an empty selector takes everything. */
  matching(selector: Selector, certainty: Certainty): Selection {
    return this.#remembered(withWildcards(selector, certainty));
  }

  selectedBy({ selector }: ServiceEntry): Selection {
    return this.select(withWildcards(fromLabels(selector), 'certain'));
  }

  coveredBy({ selector }: BudgetEntry): Selection {
    return selector ? this.matching(fromLabelSelector(selector), 'certain') : NOTHING;
  }

  autoscalerOf(workload: Named): AutoscalerEntry | undefined {
    return this.#autoscalerByTarget.get(titleOf(workload));
  }

  /** Equal selectors get the same object, so ten thousand copies of one cost no more than one. */
  #remembered(selector: Selector): Selection {
    const key = JSON.stringify(selector);
    const selection = this.#selections.get(key) ?? this.#search(selector);
    this.#selections.set(key, selection);
    return selection;
  }

  #isMade(entry: WorkloadEntry): boolean {
    const maker = this.owners.controllerOf(entry);
    return maker?.type === 'workload' && (entry.kind === 'ReplicaSet' || isBatch(maker));
  }

  #search(selector: Selector): Selection {
    const positions = this.#index.select(selector).sort((left, right) => left - right);
    this.#onMatches(positions.length);
    const carriers = positions.flatMap((position) => this.carriers[position] ?? []);
    return {
      carriers,
      bare: carriers.filter(({ workload }) => !workload),
      byWorkload: byWorkload(carriers),
      templates: byWorkload(carriers.filter(({ source }) => source.type === 'workload')),
      job: carriers.find(isOfJob)?.workload,
    };
  }
}
