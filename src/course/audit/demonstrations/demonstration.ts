// What the playground needs in order to show a finding, and the parts that several rules share.

import type { Carrier } from '../../../audit/carriers.ts';
import type { Finding } from '../../../audit/finding.ts';
import { modelName, outlineFromPod, podManifest, workloadManifest } from '../model-manifests.ts';
import type { Manifest, Settings } from '../model-manifests.ts';

export const FILE = 'finding.yaml';
export const APPLY = `kubectl apply -f ${FILE}`;
/** For a change that an existing object refuses, or that its Pods would not pick up. */
export const RECREATE = `kubectl replace --force -f ${FILE}`;

/** Picks the sentence that says what to look at. */
export type Look =
  | 'extra-endpoints'
  | 'no-endpoints'
  | 'no-port'
  | 'extra-pods'
  | 'adopted'
  | 'orphan'
  | 'rejected'
  | 'upgrade'
  | 'lookup'
  | 'let-in'
  | 'none-counted'
  | 'all-counted'
  | 'two-budgets'
  | 'none-allowed'
  | 'pending'
  | 'one-node'
  | 'no-scale';

export interface Demonstration {
  readonly manifests: readonly Manifest[];
  readonly nodes?: number;
  /** What else has to happen after the manifests are applied. */
  readonly steps?: readonly string[];
  readonly look: Look;
  /** Shows the symptom. */
  readonly command: string;
  /** Puts the edited file into effect, where `apply` would not. */
  readonly redo?: string | undefined;
}

export function columns(list: string, paths: Readonly<Record<string, string>>): string {
  const pairs = Object.entries(paths).map(([title, path]) => `${title}:${path}`);
  return `kubectl get ${list} -o 'custom-columns=${pairs.join(',')}'`;
}

export function textOf({ facts }: Finding, name: string): string {
  const fact = facts[name];
  return typeof fact === 'string' ? fact : '';
}

function manifestOf({ source, workload }: Carrier, settings?: Settings): Manifest {
  if (source.type === 'workload') return workloadManifest(source, settings);
  if (!workload) return podManifest(source, settings);
  return workloadManifest(outlineFromPod(source.isStatic ? source : workload, source), settings);
}

/** One manifest for each workload or bare Pod that takes part. */
export function castOf(
  { carriers }: Finding,
  settingsOf?: (carrier: Carrier) => Settings,
): Manifest[] {
  const groups = Map.groupBy(carriers, (carrier) => carrier.workload ?? carrier);
  const firsts = [...groups.values()].flatMap((group) => group.slice(0, 1));
  return firsts.map((carrier) => manifestOf(carrier, settingsOf?.(carrier)));
}

function placed(manifest: Manifest, name: string): Manifest[] {
  const namespace = modelName(name);
  const moved = { ...manifest, metadata: { ...manifest.metadata, namespace } };
  if (namespace === 'default') return [moved];
  return [{ apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace } }, moved];
}

/** The namespace of the nearest miss, if being there is all that is wrong with it. */
export function elsewhereOf({ facts: { namespace } }: Finding): string | undefined {
  return typeof namespace === 'string' ? modelName(namespace) : undefined;
}

/** The model stands in `default`, unless two namespaces are the point. */
export function together(
  finding: Finding,
  own: Manifest,
  others = castOf(finding),
): Pick<Demonstration, 'manifests' | 'redo'> {
  const elsewhere = elsewhereOf(finding);
  if (elsewhere === undefined) return { manifests: [...others, own] };
  const home = modelName(finding.subject.namespace);
  return {
    manifests: [...others.flatMap((one) => placed(one, elsewhere)), ...placed(own, home)],
    // Applying an object to another namespace leaves the old one where it was.
    redo: `kubectl delete ${own.kind.toLowerCase()} ${own.metadata.name} -n ${home} && ${APPLY}`,
  };
}
