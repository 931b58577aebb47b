// Decides where the files of a drop go, and which command applies them.

import { isDataFile, isKustomization } from '../../../src/audit/repository/source.ts';
import { shellWord } from '../../../src/text/shell-word.ts';
import { isManifest } from './pasted-text.ts';
import type { TextFile } from './read-files.ts';

/** The reader's files and their working folder, such as `~`. */
export interface Home {
  readonly files: ReadonlyMap<string, string>;
  readonly folder: string;
}

export interface Plan {
  /** Under the names that they get here. */
  readonly files: readonly TextFile[];
  /** The files and folders at the top, each with the name that it came with. */
  readonly names: readonly { readonly given: string; readonly stored: string }[];
  /** None if there is nothing to apply, and several if the reader must pick a kustomization. */
  readonly commands: readonly string[];
  /** What `kubectl apply -f` is given. */
  readonly manifests: readonly TextFile[];
}

/** Holds a kustomization that came in several pieces, which must keep their names. */
const COMMON_FOLDER = 'dropped';

function topOf({ path }: { path: string }): string {
  return path.replace(/\/.*/s, '');
}

function movedTo(name: string, files: readonly TextFile[]): TextFile[] {
  return files.map((file) => ({ ...file, path: name + file.path.slice(topOf(file).length) }));
}

/** The first of `web.yaml`, `web-2.yaml`… that is unused, or that already holds just these files. */
function freeName(given: string, files: readonly TextFile[], home: Home['files']): string {
  // kubectl reads the value of -f as a line of CSV.
  const plain = given.replace(/[,"]/g, '_');
  const isFolder = files.some(({ path }) => path.includes('/'));
  const ending = isFolder ? '' : (/(?<=.)\.\w+$/.exec(plain)?.[0] ?? '');
  const stem = plain.slice(0, plain.length - ending.length);

  for (let number = 1; ; number += 1) {
    const name = number === 1 ? plain : `${stem}-${number}${ending}`;
    const held = [...home.keys()].filter((path) => topOf({ path }) === name);
    const isSame =
      held.length === files.length &&
      movedTo(name, files).every(({ path, text }) => home.get(path) === text);
    if (held.length === 0 || isSame) return name;
  }
}

function wordFor(path: string, { folder }: Home): string {
  return (folder === '~' ? '' : '~/') + shellWord(path);
}

/** One at the top of the drop is taken to include those below it. */
function kustomizeCommands(files: readonly TextFile[], home: Home): string[] {
  const folders = files.filter(isKustomization).map(({ path }) => path.replace(/\/[^/]*$/, ''));
  const top = folders.filter((folder) => !folder.includes('/'));
  const offered = new Set(top.length > 0 ? top : folders);
  return [...offered].map((folder) => `kubectl apply -k ${wordFor(folder, home)}`);
}

function applyCommands(manifests: readonly TextFile[], home: Home): string[] {
  // In a folder, kubectl reads only the usual endings, in lower case.
  const sources = manifests.map((file) =>
    /\.(?:ya?ml|json)$/.test(file.path) ? topOf(file) : file.path,
  );
  const flags = [...new Set(sources)].map((source) => `-f ${wordFor(source, home)}`);
  if (manifests.some(({ path }) => path.split('/').length > 2)) flags.unshift('-R');
  return manifests.length > 0 ? [`kubectl apply ${flags.join(' ')}`] : [];
}

/** No file of the reader's is ever replaced: what would clash gets another name. */
export function planDrop(dropped: readonly TextFile[], home: Home): Plan {
  const isKustomized = dropped.some(isKustomization);
  const isOneFolder = new Set(dropped.map(topOf)).size === 1 && dropped[0]?.path.includes('/');
  const gathered =
    isKustomized && !isOneFolder
      ? dropped.map((file) => ({ ...file, path: `${COMMON_FOLDER}/${file.path}` }))
      : dropped;

  const taken = new Map(home.files);
  // Two loose files may have come with one name.
  const pieces = Map.groupBy(gathered, (file) => (file.path.includes('/') ? topOf(file) : file));
  const placed = [...pieces.values()].map((own) => {
    const given = topOf(own[0] ?? { path: '' });
    const stored = freeName(given, own, taken);
    const files = movedTo(stored, own);
    for (const { path, text } of files) taken.set(path, text);
    return { given, stored, files };
  });

  const files = placed.flatMap((piece) => piece.files);
  const names = placed.map(({ given, stored }) => ({ given, stored }));
  if (isKustomized)
    return { files, names, commands: kustomizeCommands(files, home), manifests: [] };
  const manifests = files.filter((file) => isDataFile(file) || isManifest(file.text));
  return { files, names, commands: applyCommands(manifests, home), manifests };
}
