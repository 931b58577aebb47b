import { member } from '../cluster/json.ts';
import { decode } from './decode.ts';
import { KustomizeError, notModelled, within } from './errors.ts';
import type { Folder } from './folder.ts';
import { readValue } from './read.ts';
import type { Resource } from './resource.ts';
import type { Configuration, Kustomization, Var } from './schema.ts';
import { KUSTOMIZATION, UNMODELLED_FIELDS } from './shapes.ts';

export const FILE_NAMES = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];

const SUCCESSORS = {
  bases: 'resources',
  commonLabels: 'labels',
  imageTags: 'images',
  patchesJson6902: 'patches',
  patchesStrategicMerge: 'patches',
  vars: 'replacements',
};

/** One kustomization file, and where it is. */
export interface Layer {
  folder: Folder;
  path: string;
  kustomization: Kustomization;
  /** Its own, and those of what it includes. */
  configurations: Set<Configuration>;
  /** Likewise, each with the object that it names. */
  vars: Map<Var, Resource | undefined>;
}

function fileNameIn(folder: Folder): string {
  const [name, second] = FILE_NAMES.filter((candidate) => folder.has(candidate));
  if (second)
    throw new KustomizeError(`Found multiple kustomization files under: ${folder.path}\n`);
  if (name) return name;
  throw new KustomizeError(
    "unable to find one of 'kustomization.yaml', 'kustomization.yml' or 'Kustomization' " +
      `in directory '${folder.path}'`,
  );
}

function checkType({ folder, kustomization }: Layer): void {
  const kind = (kustomization.kind ?? '') || 'Kustomization';
  const wanted = `kustomize.config.k8s.io/${kind === 'Component' ? 'v1alpha1' : 'v1beta1'}`;
  const problems = [];
  if (kind !== 'Kustomization' && kind !== 'Component') {
    problems.push('kind should be Kustomization or Component');
  }
  if (kustomization.apiVersion && kustomization.apiVersion !== wanted) {
    problems.push(`apiVersion for ${kind} should be ${wanted}`);
  }
  if (problems.length === 0) return;
  throw new KustomizeError(
    `Failed to read kustomization file under ${folder.path}:\n${problems.join('\n')}`,
  );
}

export function readLayer(folder: Folder): Layer {
  const name = fileNameIn(folder);
  const path = folder.resolve(name);
  const kustomization = within('invalid Kustomization', () =>
    decode(readValue(folder.read(name, 'kustomization'), path), KUSTOMIZATION),
  ) as Kustomization;

  for (const [field, advice] of Object.entries(UNMODELLED_FIELDS)) {
    const isUsed = Object.keys(member(kustomization, field) ?? {}).length > 0;
    if (isUsed) throw notModelled(`the field ${field} in ${path}`, advice);
  }
  for (const [field, successor] of Object.entries(SUCCESSORS)) {
    if (!(field in kustomization)) continue;
    folder.build.warn?.(
      `# Warning: '${field}' is deprecated. Please use '${successor}' instead. ` +
        (field === 'vars' ? '[EXPERIMENTAL] ' : '') +
        "Run 'kustomize edit fix' to update your Kustomization automatically.",
    );
  }
  const isEmpty = Object.entries(kustomization).every(
    ([field, value]) => field === 'apiVersion' || field === 'kind' || value === '',
  );
  if (isEmpty) throw new KustomizeError('kustomization.yaml is empty');
  const layer: Layer = { folder, path, kustomization, configurations: new Set(), vars: new Map() };
  checkType(layer);
  return layer;
}
