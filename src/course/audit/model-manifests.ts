// Small manifests that stand for the reader's objects: their names, labels and selectors, around
// a container of ours.

import { keysAddedBy } from '../../audit/added-labels.ts';
import { isBatch, type Named, type PodEntry, type ServiceEntry } from '../../audit/entries.ts';
import type { NamedPort, WorkloadEntry } from '../../audit/entries.ts';
import { unlessEmpty } from '../../cluster/json.ts';
import type { Labels } from '../../selector/requirement.ts';
import type { LabelSelector } from '../../selector/structured.ts';

export interface Manifest {
  readonly apiVersion: string;
  readonly kind: string;
  readonly metadata: { name: string; namespace?: string; labels?: Labels };
  readonly spec?: object;
}

/** The part of a workload that its model repeats. */
export type Outline = Pick<WorkloadEntry, 'kind' | 'name' | 'selector' | 'template' | 'replicas'>;

/** What a model adds to a workload: fields of its spec and of its Pods', and a name for its port. */
export interface Settings {
  readonly spec?: object;
  readonly podSpec?: object;
  readonly port?: NamedPort;
}

const PORT = 80;
const SERVE = `hostname > /var/www/index.html; exec httpd -f -p ${PORT} -h /var/www`;

/** Answers with its Pod's name, so that a request shows which Pod a Service chose. */
export const CONTAINER = { name: 'app', image: 'busybox:1.36', command: ['sh', '-c', SERVE] };
/** On the host's network, two servers on the one node would compete for the port. */
const IDLE_CONTAINER = { ...CONTAINER, command: ['sleep', '86400'] };
const MAX_REPLICAS = 2;

/** The simulator runs these kinds; any other is played by a Deployment. */
const STAND_INS = new Map([
  ['ReplicaSet', 'ReplicaSet'],
  ['ReplicationController', 'ReplicaSet'],
  ['StatefulSet', 'StatefulSet'],
  ['DaemonSet', 'DaemonSet'],
  ['Job', 'Job'],
  ['CronJob', 'CronJob'],
]);

/** A name that is valid, and safe on a command line. */
export function modelName(name: string): string {
  const words = name.toLowerCase().match(/[a-z0-9]+/g) ?? ['unnamed'];
  return words.join('-');
}

function without(labels: Labels | undefined, keys: readonly string[]): Labels {
  return Object.fromEntries(Object.entries(labels ?? {}).filter(([key]) => !keys.includes(key)));
}

/** For a controller that the input does not show, going by one of its Pods. */
export function outlineFromPod({ kind, name }: Named, pod: PodEntry): Outline {
  const labels = without(pod.labels, keysAddedBy(STAND_INS.get(kind) ?? 'Deployment'));
  const template = { labels, hostNetwork: false, dnsPolicy: 'ClusterFirst', ports: pod.ports };
  return { kind, name, template, selector: undefined, replicas: 1 };
}

export function tidySelector(
  selector: LabelSelector,
  dropped: readonly string[] = [],
): LabelSelector {
  const matchLabels = without(selector.matchLabels, dropped);
  return {
    ...(Object.keys(matchLabels).length > 0 && { matchLabels }),
    matchExpressions: unlessEmpty([...(selector.matchExpressions ?? [])]),
  };
}

function withPort(container: object, port: NamedPort | undefined): object {
  return { ...container, ports: port && [{ ...port, containerPort: PORT }] };
}

export function workloadManifest(outline: Outline, settings: Settings = {}): Manifest {
  const kind = STAND_INS.get(outline.kind) ?? 'Deployment';
  const name = modelName(outline.name);
  const isJob = isBatch(outline);
  // The server gives the model's Job labels and a selector of its own.
  const dropped = isJob ? keysAddedBy('Job') : [];
  const labels = without(outline.template?.labels, dropped);
  const selector = tidySelector(
    outline.selector ?? (isJob ? {} : { matchLabels: labels }),
    dropped,
  );
  const isManual = kind === 'Job' && Object.values(selector).some(Boolean);
  const isScaled = !isJob && kind !== 'DaemonSet';

  const podSpec = {
    ...(isJob && { restartPolicy: 'Never' }),
    ...(outline.template?.hostNetwork && {
      hostNetwork: true,
      dnsPolicy: outline.template.dnsPolicy,
    }),
    ...settings.podSpec,
    containers: [
      withPort(outline.template?.hostNetwork ? IDLE_CONTAINER : CONTAINER, settings.port),
    ],
  };
  const spec = {
    ...(isScaled && { replicas: Math.max(1, Math.min(outline.replicas ?? 1, MAX_REPLICAS)) }),
    ...(kind === 'StatefulSet' && { serviceName: name }),
    ...(isManual && { manualSelector: true }),
    ...settings.spec,
    ...((!isJob || isManual) && { selector }),
    template: { metadata: { labels }, spec: podSpec },
  };
  // The model's Job never ends, so there is always one, and only one.
  const timed = { schedule: '* * * * *', concurrencyPolicy: 'Forbid', jobTemplate: { spec } };
  const apiVersion = isJob ? 'batch/v1' : 'apps/v1';
  return { apiVersion, kind, metadata: { name }, spec: kind === 'CronJob' ? timed : spec };
}

export function podManifest(
  { name, labels }: Pick<PodEntry, 'name' | 'labels'>,
  { podSpec, port }: Settings = {},
): Manifest {
  const spec = { ...podSpec, containers: [withPort(CONTAINER, port)] };
  return { apiVersion: 'v1', kind: 'Pod', metadata: { name: modelName(name), labels }, spec };
}

export function serviceManifest({ name, selector }: ServiceEntry, target?: NamedPort): Manifest {
  const ports = [{ port: PORT, targetPort: target?.name, protocol: target?.protocol }];
  const metadata = { name: modelName(name) };
  return { apiVersion: 'v1', kind: 'Service', metadata, spec: { selector, ports } };
}
