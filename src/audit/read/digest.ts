// Takes from an object the few fields that the rules read.

import UNDOTTED_KINDS from './undotted-kinds.json' with { type: 'json' };
import { deepEqual, member } from '../../cluster/json.ts';
import { groupOf } from '../../cluster/kind-id.ts';
import type { LabelSelector } from '../../selector/structured.ts';
import type {
  Entry,
  Identity,
  Owner,
  PodEntry,
  ServiceEntry,
  Template,
  WorkloadEntry,
} from '../entries.ts';
import type { NoteReason } from '../notes.ts';
import { attachmentReaderOf, countIn } from './digest-attachments.ts';
import { makerIn, powerIn } from './digest-maker.ts';
import { namedPortsIn, placementIn } from './digest-pod-spec.ts';
import { labelSelectorIn } from './digest-selector.ts';
import type { Fields } from './fields.ts';

export const IGNORE_ANNOTATION = 'matchbook/ignore';
const MIRROR_ANNOTATION = 'kubernetes.io/config.mirror';
const KUSTOMIZE_GROUP = 'kustomize.config.k8s.io';
/** Neither a number nor a placeholder, such as `PORT` or `${port}`. */
const PORT_NAME = /^(?=.*[a-z])[a-z\d-]+$/;
const NO_RULES: readonly string[] = [];

/** Named here, because the kinds' own modules would bring the whole simulator into the audit. */
export const WORKLOAD_KINDS = new Set([
  'Deployment',
  'ReplicaSet',
  'ReplicationController',
  'StatefulSet',
  'DaemonSet',
  'Job',
  'CronJob',
]);

/** A custom resource's group must have a dot in it, and those of the workloads have none. */
function isInBuiltInGroup(object: Fields): boolean {
  return !groupOf(object.text('apiVersion') ?? '').includes('.');
}

/** In these, a workload's selector could be left out. */
export function isOfRemovedApi(object: Fields, kind: string): boolean {
  return (
    WORKLOAD_KINDS.has(kind) && /^(?:extensions|apps)\/v1beta/.test(object.text('apiVersion') ?? '')
  );
}

function controllerIn(metadata: Fields): Owner | undefined {
  const reference = metadata.parts('ownerReferences').find((one) => one.raw('controller') === true);
  if (!reference) return undefined;
  const kind = reference.text('kind') ?? '';
  return {
    kind,
    name: reference.text('name') ?? '',
    uid: reference.text('uid'),
    isBuiltIn: WORKLOAD_KINDS.has(kind) && isInBuiltInGroup(reference),
  };
}

export function identityOf(object: Fields, kind: string): Identity {
  const metadata = object.part('metadata');
  const name = metadata.text('name') ?? metadata.text('generateName');
  if (!name) throw metadata.missing('name');
  const silences = metadata.part('annotations').text(IGNORE_ANNOTATION);
  const namespace = metadata.text('namespace') || object.reading.namespace;
  const uid = metadata.text('uid') || undefined;
  return {
    kind,
    name,
    namespace: namespace ?? 'default',
    isMovable: namespace === undefined && uid === undefined,
    uid,
    labels: metadata.labels('labels'),
    controller: controllerIn(metadata),
    isTerminating: metadata.has('deletionTimestamp'),
    silences: silences?.split(/[\s,]+/).filter(Boolean) ?? NO_RULES,
    place: object.reading.place,
  };
}

function shared<Value>(own: Value, earlier: Value | undefined): Value {
  return earlier !== undefined && deepEqual(own, earlier) ? earlier : own;
}

function digestPod(object: Fields): PodEntry {
  const identity = identityOf(object, 'Pod');
  const status = object.part('status');
  const ready = status.parts('conditions').find((condition) => condition.raw('type') === 'Ready');
  const isMirror = object.part('metadata').part('annotations').has(MIRROR_ANNOTATION);
  const { name, namespace, isMovable, uid, labels, controller, isTerminating, silences, place } =
    identity;
  const { previous } = object.reading;
  // A dump lists a controller's Pods together. What they share is kept once.
  const like =
    previous?.type === 'pod' && previous.controller?.uid === controller?.uid ? previous : undefined;
  // One literal makes a much smaller object than a spread does, and there may be 150,000 of them.
  return {
    type: 'pod',
    kind: 'Pod',
    name,
    namespace,
    isMovable,
    uid,
    labels: shared(labels, like?.labels),
    controller: shared(controller, like?.controller),
    isTerminating,
    silences,
    place,
    ports: shared(namedPortsIn(object.raw('spec')), like?.ports),
    phase: status.text('phase'),
    isReady: ready?.raw('status') === 'True',
    isStatic: isMirror || controller?.kind === 'Node',
  };
}

function digestService(object: Fields): ServiceEntry {
  const identity = identityOf(object, 'Service');
  if (!object.has('spec')) throw object.missing('spec');
  const spec = object.part('spec');
  const selector = spec.raw('type') === 'ExternalName' ? {} : spec.labels('selector');
  const targets = spec.parts('ports').flatMap((port) => {
    const name = port.text('targetPort') ?? '';
    return PORT_NAME.test(name) ? { name, protocol: port.text('protocol') || 'TCP' } : [];
  });
  return { type: 'service', selector, targets, ...identity };
}

function templateIn(spec: Fields, isBuiltIn: boolean): Template | undefined {
  if (!spec.has('template')) return undefined;
  const template = spec.part('template');
  const podSpec = template.part('spec');
  return {
    labels: template.part('metadata').labels('labels'),
    hostNetwork: podSpec.raw('hostNetwork') === true,
    dnsPolicy: podSpec.text('dnsPolicy') || 'ClusterFirst',
    ports: namedPortsIn(template.raw('spec')),
    placement: isBuiltIn ? placementIn(podSpec) : undefined,
  };
}

function selectorIn(spec: Fields, kind: string, template?: Template): LabelSelector | undefined {
  if (kind === 'ReplicationController') {
    const labels = spec.labels('selector');
    return { matchLabels: Object.keys(labels).length > 0 ? labels : template?.labels };
  }
  return labelSelectorIn(spec, 'selector');
}

function digestWorkload(object: Fields, kind: string, isBuiltIn: boolean): WorkloadEntry {
  const identity = identityOf(object, kind);
  const outer = object.part('spec');
  const spec = isBuiltIn && kind === 'CronJob' ? outer.part('jobTemplate').part('spec') : outer;
  const template = templateIn(spec, isBuiltIn);
  const implied = isOfRemovedApi(object, kind) ? { matchLabels: template?.labels } : undefined;
  const selector = isBuiltIn ? (selectorIn(spec, kind, template) ?? implied) : undefined;

  if (isBuiltIn && identity.uid === undefined) {
    if (!template) throw spec.missing('template');
    if (!spec.part('template').has('spec')) throw spec.missing('template.spec');
  }
  const replicas = countIn(spec, 'replicas');
  return { type: 'workload', isBuiltIn, selector, template, replicas, ...identity };
}

function hasPodTemplate(object: Fields): boolean {
  const path = ['template', 'spec', 'containers'];
  return path.reduce(member, object.raw('spec')) !== undefined;
}

/** Why an object that no rule reads may still deserve a word. */
export function doubtAbout(object: Fields, kind: string): NoteReason | undefined {
  const apiVersion = object.text('apiVersion') ?? KUSTOMIZE_GROUP;
  if (kind === 'Kustomization' && apiVersion.startsWith(KUSTOMIZE_GROUP)) return 'not-built';
  return isInBuiltInGroup(object) && !UNDOTTED_KINDS.includes(kind) ? 'unknown-kind' : undefined;
}

/** Gives nothing for an object that no rule has a use for, such as a Secret. */
export function digest(object: Fields, kind: string): Entry | undefined {
  if (isInBuiltInGroup(object)) {
    if (kind === 'Pod') return digestPod(object);
    if (kind === 'Service') return digestService(object);
    if (kind === 'Namespace' && object.part('metadata').has('uid')) {
      const identity = identityOf(object, kind);
      return { ...identity, type: 'namespace', namespace: identity.name };
    }
    if (WORKLOAD_KINDS.has(kind)) return digestWorkload(object, kind, true);
  }
  const readAttachment = attachmentReaderOf(object, kind);
  if (readAttachment) return readAttachment(identityOf(object, kind), object.part('spec'), object);
  if (isInBuiltInGroup(object)) return undefined;
  if (kind === 'EndpointSlice') {
    const listsPods = object.parts('endpoints').some((endpoint) => endpoint.has('targetRef'));
    return { type: 'slice', listsPods, ...identityOf(object, kind) };
  }
  if (hasPodTemplate(object)) {
    return { ...digestWorkload(object, kind, false), maker: makerIn(object, kind) };
  }
  // The settings of other tools have an apiVersion and a kind too, but often no name.
  if (typeof member(object.raw('metadata'), 'name') !== 'string') return undefined;
  const [maker, power] = [makerIn(object, kind), powerIn(object, kind)];
  const isOwned = object.part('metadata').has('ownerReferences');
  return isOwned || maker || power
    ? { type: 'link', maker, power, ...identityOf(object, kind) }
    : undefined;
}
