// All that the audit keeps of an object. Of a container, that is the names of its ports. Data and
// annotations have no place here, so an environment variable or a Secret cannot reach a report.

import type { Amounts } from '../cluster/budgets/arithmetic.ts';
import type { NetworkRule } from '../cluster/kinds/network-policy.ts';
import type { Placement } from '../cluster/scheduler/pod-terms.ts';
import type { Labels } from '../selector/requirement.ts';
import type { LabelSelector } from '../selector/structured.ts';
import type { Place } from './facts.ts';

export interface Named {
  readonly kind: string;
  readonly name: string;
}

export interface Owner extends Named {
  readonly uid: string | undefined;
  /** Whether it is one of Kubernetes' own workloads. Operators reuse their kinds' names. */
  readonly isBuiltIn: boolean;
}

export interface Identity extends Named {
  readonly namespace: string;
  /** It names no namespace, and so goes wherever it is installed. */
  readonly isMovable: boolean;
  /** An object has one once it has been in a cluster; a manifest has none. */
  readonly uid: string | undefined;
  readonly labels: Labels;
  readonly controller: Owner | undefined;
  readonly isTerminating: boolean;
  /** The rules that its annotation silences. */
  readonly silences: readonly string[];
  readonly place: Place;
}

export interface NamedPort {
  readonly name: string;
  readonly protocol: string;
}

export interface PodEntry extends Identity {
  readonly type: 'pod';
  readonly ports: readonly NamedPort[];
  readonly phase: string | undefined;
  readonly isReady: boolean;
  /** Run by a kubelet from a file on its node. */
  readonly isStatic: boolean;
}

export interface Template {
  readonly labels: Labels;
  readonly hostNetwork: boolean;
  readonly dnsPolicy: string;
  readonly ports: readonly NamedPort[];
  readonly placement?: Placement | undefined;
}

/** Anything that makes Pods from a template, a custom resource included. */
export interface WorkloadEntry extends Identity {
  readonly type: 'workload';
  /** A custom resource may have further templates. */
  readonly maker?: Maker | undefined;
  readonly isBuiltIn: boolean;
  readonly selector: LabelSelector | undefined;
  readonly template: Template | undefined;
  readonly replicas: number | undefined;
}

export interface ServiceEntry extends Identity {
  readonly type: 'service';
  /** Empty if the Service picks no Pods by their labels. */
  readonly selector: Labels;
  /** Its target ports that are given by name. */
  readonly targets: readonly NamedPort[];
}

export interface SliceEntry extends Identity {
  readonly type: 'slice';
  readonly listsPods: boolean;
}

/** Of a custom resource whose operator may make Pods. */
export interface Maker {
  readonly group: string;
  /** Those that its spec asks for, each as `key=value`. */
  readonly labels: readonly string[];
}

/** An object that matters only as a link in a chain of owners, or for the Pods that it leads to. */
export interface LinkEntry extends Identity {
  readonly type: 'link';
  readonly maker?: Maker | undefined;
  /** Of a role: what it lets a program do to Pods while it runs. */
  readonly power?: 'creates' | 'labels' | undefined;
}

export interface PolicyEntry extends Identity {
  readonly type: 'policy';
  readonly selector: LabelSelector;
  /** What it lets out, if it restricts egress at all. */
  readonly egress: readonly NetworkRule[] | undefined;
}

/** A network policy of Cilium, Calico or the like, whose rules the audit does not read. */
export interface OtherPolicyEntry extends Identity {
  readonly type: 'other-policy';
  readonly isClusterWide: boolean;
  readonly hasEgress: boolean;
}

export interface BudgetEntry extends Identity, Readonly<Amounts> {
  readonly type: 'budget';
  readonly selector: LabelSelector | undefined;
}

/** A ServiceMonitor or a PodMonitor. */
export interface MonitorEntry extends Identity {
  readonly type: 'monitor';
  readonly selector: LabelSelector;
  /** Where it looks. With none, that is its own namespace. */
  readonly namespaces: readonly string[] | 'any';
}

/** A HorizontalPodAutoscaler, or KEDA's ScaledObject, which makes one. */
export interface AutoscalerEntry extends Identity {
  readonly type: 'autoscaler';
  readonly target: Named & { readonly group: string };
  readonly minReplicas: number;
}

export type Attachment =
  | PolicyEntry
  | OtherPolicyEntry
  | BudgetEntry
  | MonitorEntry
  | AutoscalerEntry;

/** Kept only from a dump, where its labels are all that it has. It stands in itself. */
export interface NamespaceEntry extends Identity {
  readonly type: 'namespace';
}

export type Entry =
  | PodEntry
  | WorkloadEntry
  | ServiceEntry
  | SliceEntry
  | LinkEntry
  | NamespaceEntry
  | Attachment;

export function titleOf({ kind, name }: Named): string {
  return `${kind} ${name}`;
}

export function pathOf({ kind, namespace, name }: Identity): string {
  return `${kind}/${namespace}/${name}`;
}

/** As a report names it, whichever namespace it was taken to be installed in. */
export function subjectOf(entry: Identity): string {
  return pathOf(entry.isMovable ? { ...entry, namespace: 'default' } : entry);
}

/** Two objects with the same key cannot both be in a cluster. */
export function keyOf(entry: Entry): string {
  return `${entry.type} ${pathOf(entry)}`;
}

/** Such as `${APP}` or `<name>`, which a script fills in. */
export function isPlaceholder(text: string): boolean {
  return /\$[{(A-Za-z]|<[\w-]+>/.test(text);
}

/** A Namespace or an issuer is often repeated in folders that are installed together. */
export function tellsApart({ type }: Entry): boolean {
  return type !== 'link' && type !== 'namespace';
}

export function makesPods({ type }: Entry): boolean {
  return type === 'workload' || type === 'pod';
}

export function hasFinished({ phase }: PodEntry): boolean {
  return phase === 'Succeeded' || phase === 'Failed';
}

/** A Pod that nothing controls, and that has not finished. */
export function isBare(pod: PodEntry): boolean {
  return !pod.controller && !pod.isStatic && !hasFinished(pod);
}

export function isBatch({ kind }: Named): boolean {
  return kind === 'Job' || kind === 'CronJob';
}
