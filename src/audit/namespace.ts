import { LabelIndex } from '../selector/label-index.ts';
import type { Selector } from '../selector/requirement.ts';
import { fromLabels, fromLabelSelector } from '../selector/structured.ts';
import { validateLabelSelector } from '../selector/validate-structured.ts';
import { labelsOfPodsToBe, withWildcards } from './added-labels.ts';
import { podCarriers, templateCarrier, type Carrier } from './carriers.ts';
import {
  isBatch,
  type Entry,
  type Named,
  type PodEntry,
  type ServiceEntry,
  type WorkloadEntry,
} from './entries.ts';
import { Owners } from './owners.ts';

/** What one selector matches. */
export interface Selection {
  readonly bare: readonly Carrier[];
  readonly byWorkload: ReadonlyMap<Named, readonly Carrier[]>;
  /** The same, by templates alone. */
  readonly templates: ReadonlyMap<Named, readonly Carrier[]>;
  /** A workload whose matching Pods are a Job's. */
  readonly job: Named | undefined;
}

const NOTHING: Selection = {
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
  readonly pods: readonly PodEntry[];
  readonly services: readonly ServiceEntry[];
  /** Everything with a template, a Deployment's ReplicaSets included. */
  readonly controllers: readonly WorkloadEntry[];
  /** The built-in controllers that people write: those that no other in the input has made. */
  readonly declared: readonly WorkloadEntry[];
  readonly owners: Owners;
  readonly carriers: readonly Carrier[];
  readonly #index = new LabelIndex<number>();
  readonly #selections = new Map<string, Selection>();
  readonly #onMatches: (count: number) => void;

  /** @param onMatches Hears how much each new selector matched, and may throw to end the work. */
  constructor(name: string, entries: readonly Entry[], onMatches: (count: number) => void) {
    this.name = name;
    this.#onMatches = onMatches;
    this.pods = entries.filter((entry) => entry.type === 'pod');
    this.services = entries.filter((entry) => entry.type === 'service');
    this.controllers = entries.filter((entry) => entry.type === 'workload');
    const links = entries.filter((entry) => entry.type === 'link');
    this.owners = new Owners([...links, ...this.controllers]);

    const written = this.controllers.filter((entry) => entry.template && !this.#isMade(entry));
    this.declared = written.filter(({ isBuiltIn }) => isBuiltIn);
    // In a stuck rollout, an old ReplicaSet still makes Pods from a template of its own.
    const active = this.controllers.filter((entry) => this.#isMade(entry) && entry.replicas !== 0);
    const templates = [...written, ...active].map((entry) => templateCarrier(entry, this.owners));
    this.carriers = [...templates, ...podCarriers(this.pods, this.owners)];
    this.carriers.forEach(({ source, labels }, position) => {
      this.#index.set(position, source.type === 'pod' ? labels : labelsOfPodsToBe(source));
    });
  }

  /** Equal selectors get the same object, so ten thousand copies of one cost no more than one. */
  select(selector: Selector | undefined): Selection {
    if (!selector?.length) return NOTHING;
    const key = JSON.stringify(selector);
    const selection = this.#selections.get(key) ?? this.#search(selector);
    this.#selections.set(key, selection);
    return selection;
  }

  selectedBy({ selector }: ServiceEntry): Selection {
    return this.select(withWildcards(fromLabels(selector), 'certain'));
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
      bare: carriers.filter(({ workload }) => !workload),
      byWorkload: byWorkload(carriers),
      templates: byWorkload(carriers.filter(({ source }) => source.type === 'workload')),
      job: carriers.find(isOfJob)?.workload,
    };
  }
}
