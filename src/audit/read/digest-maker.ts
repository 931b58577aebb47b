// What a custom resource shows of the Pods that its operator may make.

import { isList, isRecord, member } from '../../cluster/json.ts';
import { groupOf } from '../../cluster/kind-id.ts';
import type { LinkEntry, Maker } from '../entries.ts';
import type { Fields } from './fields.ts';

/** These configure something that already runs. Their names are often those of a Service. */
const GROUPS_WITHOUT_PODS =
  /(?:\.k8s\.io|networking\.x-k8s\.io|secrets-store\.csi\.x-k8s\.io|(?:networking|security|telemetry)\.istio\.io|cert-manager\.io|external-secrets\.io|bitnami\.com|linkerd\.io|traefik\.\w+(?:\.us)?|projectcontour\.io|konghq\.com|gke\.io|cloud\.google\.com|kyverno\.io|gatekeeper\.sh|route\.openshift\.io|image\.openshift\.io)$/;
const KINDS_WITHOUT_PODS =
  /(?:Rule|Policy|Config|Secret|Route|Dashboard|ScaledObject|Repository|Probe)s?$/;
const LABELS_FIELD = /labels$/i;
const SELECTOR_FIELD = /selector|^match/i;

/** Only maps under a key such as `labels` or `podLabels` are kept, and never shown. */
function labelsIn(spec: unknown): string[] {
  const labels: string[] = [];
  const seen = new Set([spec]);
  for (const value of seen) {
    if (!isList(value) && !isRecord(value)) continue;
    for (const [field, inner] of Object.entries(value)) {
      if (typeof inner !== 'object' || SELECTOR_FIELD.test(field)) continue;
      seen.add(inner);
      if (!LABELS_FIELD.test(field) || !isRecord(inner)) continue;
      for (const [key, text] of Object.entries(inner)) {
        if (typeof text === 'string') labels.push(`${key}=${text}`);
      }
    }
  }
  return labels;
}

/** In a dump, the Pods themselves are there to see. */
export function makerIn(object: Fields, kind: string): Maker | undefined {
  const group = groupOf(object.text('apiVersion') ?? '');
  if (GROUPS_WITHOUT_PODS.test(group) || KINDS_WITHOUT_PODS.test(kind)) return undefined;
  if (object.part('metadata').has('uid')) return undefined;
  return { group, labels: labelsIn(object.raw('spec')) };
}

export function powerIn(object: Fields, kind: string): LinkEntry['power'] {
  const rules = kind === 'Role' || kind === 'ClusterRole' ? object.raw('rules') : undefined;
  if (!isList(rules) || object.part('metadata').has('uid')) return undefined;
  const has = (list: unknown, word: string): boolean => isList(list) && list.includes(word);
  const overPods = rules.filter((rule) => has(member(rule, 'resources'), 'pods'));
  const may = (verb: string): boolean => overPods.some((rule) => has(member(rule, 'verbs'), verb));
  if (may('create') || may('*')) return 'creates';
  return may('patch') || may('update') ? 'labels' : undefined;
}
