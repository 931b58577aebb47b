// Builds each kustomization that no other includes. Only an input that has one loads this.

import { FILE_NAMES } from '../../kustomize/kustomization.ts';
import { parentOf } from '../../process/files/paths.ts';
import { Build } from './build.ts';
import { referencesOf, type References } from './references.ts';
import type { Repository } from './repository.ts';
import type { Host } from './source.ts';

/** What the kustomizations account for. */
export interface Claims {
  /** The files that they are made of, themselves included. */
  readonly used: ReadonlySet<string>;
  readonly folders: ReadonlySet<string>;
}

interface Layer extends References {
  /** The kustomization files of its bases and components. */
  readonly includes: readonly string[];
}

/** By path, these kustomizations and all that they include, at any depth. */
function layersFrom(
  paths: readonly string[],
  layerAt: (path: string) => Layer,
): Map<string, Layer> {
  const layers = new Map<string, Layer>();
  const reached = new Set(paths);
  for (const path of reached) {
    const layer = layerAt(path);
    layers.set(path, layer);
    for (const included of layer.includes) reached.add(included);
  }
  return layers;
}

function readLayer(path: string, host: Host): Layer {
  const references = referencesOf(path, host);
  const includes = references.all
    .flatMap((folder) => FILE_NAMES.map((name) => `${folder}/${name}`))
    .filter((file) => host.read(file) !== undefined);
  return { ...references, includes };
}

/** @param paths Of kustomization files, in order. */
export async function buildAll(
  paths: readonly string[],
  host: Host,
  repository: Repository,
): Promise<Claims> {
  const known = layersFrom(paths, (path) => readLayer(path, host));
  const layerAt = (path: string): Layer => known.get(path) ?? readLayer(path, host);
  const used = new Set([...known].flatMap(([path, { all }]) => [path, ...all]));
  /** Those that have been tried, or that a finished build has included. */
  const done = new Set<string>();

  /** Where a build fails, its bases are still worth checking. */
  async function buildEach(candidates: readonly string[], isStandIn = false): Promise<void> {
    const bases: string[] = [];
    for (const path of candidates) {
      if (done.has(path) || layerAt(path).isComponent) continue;
      done.add(path);
      const layers = layersFrom([path], layerAt);
      const build = new Build(path, [...layers.values()], host, repository);
      const isBuilt = await build.run(isStandIn);
      for (const input of build.inputs) used.add(input);
      if (isBuilt) for (const covered of layers.keys()) done.add(covered);
      else bases.push(...layerAt(path).includes);
    }
    if (bases.length > 0) await buildEach(bases, true);
  }

  const included = new Set([...known.values()].flatMap(({ includes }) => includes));
  const outermost = paths.filter((path) => !included.has(path));
  for (const path of outermost.filter((one) => layerAt(one).isComponent)) {
    repository.notes.add('component-unused', { file: host.nameOf(path) });
  }
  await buildEach(outermost);
  // What is left is included only by an unused component, or by itself in a circle.
  await buildEach(paths);
  return {
    used,
    folders: new Set([...known.keys()].map(parentOf)),
  };
}
