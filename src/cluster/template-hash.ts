import { goJson } from './go-json.ts';
import { deepEqual } from './json.ts';
import type { PodTemplate } from './objects.ts';
import { goDump } from './schema/go-dump.ts';
import { POD_TEMPLATE_SPEC } from './schema/pod-spec.ts';

export const TEMPLATE_HASH_LABEL = 'pod-template-hash';

/** Kubernetes makes names from these characters alone, so that they spell no words. */
export const NAME_ALPHABET = 'bcdfghjklmnpqrstvwxz2456789';

const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;
const encoder = new TextEncoder();

function toName(hash: number): string {
  const encodeDigit = (digit: string): string =>
    NAME_ALPHABET.charAt(digit.charCodeAt(0) % NAME_ALPHABET.length);
  return String(hash >>> 0).replace(/\d/g, encodeDigit);
}

/** The `pod-template-hash` of a Deployment's template, and a DaemonSet's revision hash: FNV-1a. */
export function templateHash(template: PodTemplate, collisionCount?: number): string {
  const collisions = new Uint8Array(collisionCount === undefined ? 0 : 8);
  if (collisionCount) new DataView(collisions.buffer).setUint32(0, collisionCount, true);
  const text = encoder.encode(goDump(template, POD_TEMPLATE_SPEC));
  const mix = (hash: number, byte: number): number => Math.imul(hash ^ byte, FNV_PRIME);
  return toName(collisions.reduce(mix, text.reduce(mix, FNV_OFFSET)));
}

/** A StatefulSet's revision hash: FNV-1 of the revision's JSON and the collision count. */
export function revisionHash(data: unknown, collisionCount: number): string {
  const bytes = encoder.encode(`${goJson(data)}${collisionCount}`);
  return toName(bytes.reduce((hash, byte) => Math.imul(hash, FNV_PRIME) ^ byte, FNV_OFFSET));
}

/** Whether two templates are the same, apart from the label that holds a hash. */
export function isSameTemplate(left: PodTemplate, right: PodTemplate): boolean {
  return deepEqual(withHash(left, ''), withHash(right, ''));
}

export function withoutHash({ metadata, spec }: PodTemplate): PodTemplate {
  const labels = Object.entries(metadata.labels ?? {}).filter(
    ([key]) => key !== TEMPLATE_HASH_LABEL,
  );
  return { metadata: { ...metadata, labels: Object.fromEntries(labels) }, spec };
}

export function withHash(template: PodTemplate, hash: string): PodTemplate {
  const labels = { ...template.metadata.labels, [TEMPLATE_HASH_LABEL]: hash };
  return { ...template, metadata: { ...template.metadata, labels } };
}
