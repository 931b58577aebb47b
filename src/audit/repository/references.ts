// What a kustomization names. This holds for one that cannot be built, too.

import { isList, isRecord, member } from '../../cluster/json.ts';
import { parentOf, resolvePath } from '../../process/files/paths.ts';
import { InputError } from '../input-error.ts';
import { isSeparator } from '../read/line-kinds.ts';
import { parseYaml } from '../read/parse-yaml.ts';
import type { Host } from './source.ts';

export interface References {
  readonly isComponent: boolean;
  /** Files and folders of objects. */
  readonly resources: readonly string[];
  /** The files that its generators read, whether or not they exist. */
  readonly data: readonly string[];
  /** Everything that exists and that any of its fields names. */
  readonly all: readonly string[];
  /** If it is not even YAML. */
  readonly fault?: InputError;
}

/** An alias may make a value hold itself, so each is visited once. */
function textsIn(root: unknown): string[] {
  const seen = new Set([root]);
  for (const value of seen) {
    if (isList(value) || isRecord(value)) for (const inner of Object.values(value)) seen.add(inner);
  }
  return [...seen].filter((value) => typeof value === 'string');
}

function dataOf(kustomization: unknown): string[] {
  return ['configMapGenerator', 'secretGenerator']
    .flatMap((field) => member(kustomization, field))
    .flatMap((generator) => ['files', 'envs', 'env'].map((field) => member(generator, field)))
    .flatMap(textsIn)
    .map((written) => written.replace(/^[^=]*=/, ''));
}

/** Kustomize reads no further. */
function firstDocumentOf(text: string): string {
  const lines = text.split('\n');
  const start = lines.findIndex((line) => !/^\s*(?:#|$)/.test(line) && !isSeparator(line));
  const end = lines.findIndex((line, at) => at > start && isSeparator(line));
  const own = end < 0 ? lines : lines.slice(0, end);
  return own.map((line, at) => (at < start || start < 0 ? '' : line)).join('\n');
}

export function referencesOf(path: string, host: Host): References {
  const folder = parentOf(path);
  const resolve = (written: string): string => resolvePath(folder, written);
  const exists = (other: string): boolean => host.isFolder(other) || host.read(other) !== undefined;
  let value: unknown;
  try {
    const text = firstDocumentOf(host.read(path) ?? '');
    value = parseYaml({ text, line: 1 }, host.nameOf(path));
  } catch (fault) {
    if (!(fault instanceof InputError)) throw fault;
    return { isComponent: false, resources: [], data: [], all: [], fault };
  }

  const resources = textsIn([member(value, 'resources'), member(value, 'bases')]).map(resolve);
  const data = dataOf(value).map(resolve);
  const listed = ['components', 'transformers', 'generators'].map((key) => member(value, key));
  // Elsewhere, a word such as a namespace may be the name of a folder by chance.
  const files = textsIn(value)
    .filter((text) => !text.includes('\n'))
    .map(resolve)
    .filter((other) => !host.isFolder(other));
  const all = [...resources, ...textsIn(listed).map(resolve), ...data, ...files].filter(exists);
  return { isComponent: member(value, 'kind') === 'Component', resources, data, all };
}
