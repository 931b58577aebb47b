// Sorts files into the sets that are installed together. docs/audit-repositories.md gives the rules.

import { nameOf, parentOf, pathBelow } from '../../process/files/paths.ts';
import { formatSelector } from '../../selector/format.ts';
import { fromLabels } from '../../selector/structured.ts';
import { compareText } from '../../text/compare.ts';
import { isBatch, keyOf, makesPods, tellsApart, type Entry } from '../entries.ts';
import { InputError } from '../input-error.ts';
import type { Part } from '../input.ts';
import { AUDIT_LIMITS } from '../limits.ts';
import { apart, groupsOf, type Child, type Group, type Sorted } from './groups.ts';
import { either, together, type Choice, type Variant } from './variants.ts';

const COLLECTION =
  /(?:^|[-_.])(?:examples|samples|demos|docs|tutorials|exercises|labs|tests|testdata|fixtures|e2e)$/i;
const SHARED = /^(?:common|shared|base|global)\b/i;
/** A folder with this many unrelated choices or applications is a collection, whatever its name. */
const MANY = 4;

export interface ObjectSet {
  readonly name: string;
  /** It is one of a collection, and may well show only a piece of an application. */
  readonly isExample: boolean;
  readonly parts: readonly Part[];
}

function isFromDump({ uid }: Entry): boolean {
  return uid !== undefined;
}

/** A manifest of Pods that stay. */
function runsPods(entry: Entry): boolean {
  return makesPods(entry) && !isBatch(entry) && !isFromDump(entry);
}

function restrictsEgress(entry: Entry): boolean {
  return entry.type === 'policy' && entry.egress !== undefined;
}

function has({ parts }: Variant, test: (entry: Entry) => boolean): boolean {
  return parts.some(({ entries }) => entries.some(test));
}

/** The files of a dump are all of one cluster, however much each one holds. */
function isApplication(variant: Variant): boolean {
  const isService = ({ type }: Entry): boolean => type === 'service';
  return has(variant, makesPods) && has(variant, isService) && !has(variant, isFromDump);
}

function isShared({ members }: Group): boolean {
  return members.every(({ path }) => SHARED.test(nameOf(path)));
}

function isOfFiles({ members }: Group): boolean {
  return members.every(({ isFolder }) => !isFolder);
}

function standsAlone(group: Group): boolean {
  return !isShared(group) && group.choice.some(isApplication);
}

function isFolderWith(group: Group, test: (entry: Entry) => boolean): boolean {
  return !isOfFiles(group) && !isShared(group) && group.choice.some((one) => has(one, test));
}

/** Environments that hold the same objects count as one. */
function countUnlike(groups: readonly Group[]): number {
  const children = groups.flatMap(({ members }) => members);
  return new Set(children.map(({ keys }) => [...keys].sort(compareText).join())).size;
}

/** Environments have most objects in common. Examples only happen to use the same name. */
function isMotley({ choice }: Group): boolean {
  if (choice.length < MANY) return false;
  const keys = choice.flatMap(({ parts }) =>
    parts.flatMap(({ entries }) => entries.filter(tellsApart).map(keyOf)),
  );
  return [...Map.groupBy(keys, String).values()].every(({ length }) => length <= choice.length / 2);
}

/**
 * Files with a mark in common are rivals. A Deployment and a DaemonSet of one name are two takes on
 * one thing. Among examples, so are two files that give their Pods the same labels.
 */
function marksOf(entry: Entry, isExample: boolean): string[] {
  if (!tellsApart(entry)) return [];
  if (!runsPods(entry)) return [keyOf(entry)];
  const own = `${entry.type} ${entry.namespace}/${entry.name}`;
  if (!isExample) return [own];
  const labelSets =
    entry.type === 'workload'
      ? [entry.template?.labels, entry.selector?.matchLabels]
      : [entry.labels];
  const selectors = labelSets.map((labels) => formatSelector(fromLabels(labels ?? {})));
  return [own, ...selectors.filter(Boolean).map((one) => `${entry.namespace} ${one}`)];
}

/** In a collection, each item is audited by itself. */
function itemsOf(groups: readonly Group[], splitsFiles: boolean): Choice {
  const shared = groups.filter(isShared).map(({ choice }) => choice);
  const items = groups.filter((group) => !isShared(group));
  const isLoose = (group: Group): boolean =>
    isOfFiles(group) &&
    (group.choice.some((one) => has(one, isFromDump)) || !(splitsFiles || standsAlone(group)));
  const loose = items.filter(isLoose).map(({ choice }) => choice);
  const choices = items.filter((group) => !isLoose(group)).map(apart);
  if (loose.length > 0 || choices.length === 0) choices.push(together(loose));
  return together([either(choices), ...shared]);
}

/** @param parts All that lie below the folder, in order. */
function sortFolder(folder: string, parts: readonly Part[], isAmongExamples: boolean): Sorted {
  const isNamedSo = COLLECTION.test(nameOf(folder));
  const isExample = isAmongExamples || isNamedSo;
  const byName = Map.groupBy(parts, ({ path }) => pathBelow(folder, path)?.split('/')[0] ?? '');
  const children = Array.from(byName, ([name, below]) =>
    childAt(`${folder.replace(/\/$/, '')}/${name}`, below, isExample),
  );
  const finished = children.flatMap((child) => child.finished);
  const groups = groupsOf(children.filter(({ choice }) => choice.length > 0));
  if (groups.length === 0) return { choice: [], finished };

  const open = groups.filter(({ choice }) => choice.length > 1);
  const isVaried = open.length >= MANY || open.some(isMotley);
  const ofFiles = open.filter(isOfFiles);
  if ((isVaried || ofFiles.length > 1) && !isExample) return sortFolder(folder, parts, true);
  if (isVaried || isNamedSo) {
    return { choice: [], finished: [...finished, ...itemsOf(groups, isVaried)] };
  }

  // Among many folders of Pods, neither more Pods nor a ban on egress is meant for all the others.
  const isCrowded = countUnlike(groups.filter((group) => isFolderWith(group, runsPods))) >= MANY;
  const isAlone = (group: Group): boolean =>
    standsAlone(group) ||
    (isCrowded && isFolderWith(group, (entry) => runsPods(entry) || restrictsEgress(entry)));
  const alone = open.length > 0 ? groups.filter(isAlone) : [];
  const rest = groups.filter((group) => !alone.includes(group)).map(({ choice }) => choice);
  const choices = alone.length > 0 ? [either(alone.map(apart)), ...rest] : rest;
  return { choice: together(choices), finished };
}

function childAt(path: string, parts: readonly Part[], isExample: boolean): Child {
  const isFolder = parts[0]?.path !== path;
  const { choice, finished } = isFolder
    ? sortFolder(path, parts, isExample)
    : { choice: [{ tag: '', picked: [], parts }], finished: [] };
  const entries = [...new Set(choice.flatMap((variant) => variant.parts))].flatMap(
    (part) => part.entries,
  );
  const keys = new Set(entries.flatMap((entry) => marksOf(entry, isExample)));
  return { path, name: nameAbove(parts, path), isFolder, choice, finished, keys };
}

/** What the report calls a folder, going by what it calls a file in it. */
function nameAbove([first]: readonly Part[], folder: string): string {
  const length = pathBelow(folder, first?.path ?? '')?.length ?? 0;
  const name = first?.name ?? '';
  return length === 0 ? name : name.slice(0, Math.max(0, name.length - length - 1)) || '.';
}

function folderOf(parts: readonly Part[]): string {
  let folder = parentOf(parts[0]?.path ?? '/');
  const holdsAll = (): boolean => parts.every(({ path }) => pathBelow(folder, path) !== undefined);
  while (folder !== '/' && !holdsAll()) folder = parentOf(folder);
  return folder;
}

function setOf({ picked, parts }: Variant, isExample: boolean): ObjectSet {
  const [only, second] = parts;
  const whole = second ? nameAbove(parts, folderOf(parts)) : (only?.name ?? '');
  const shown = picked.length > 2 ? [...picked.slice(0, 1), '…'] : picked;
  return {
    name: shown.join(' + ') || whole,
    isExample,
    parts: parts.toSorted((left, right) => compareText(left.path, right.path)),
  };
}

/**
 * @param parts In the order of their paths.
 * @throws {InputError} If the sets are too large in all.
 */
export function setsOf(parts: readonly Part[]): ObjectSet[] {
  const loose = parts.filter(({ isBuilt }) => !isBuilt);
  const builds = parts.filter(({ isBuilt }) => isBuilt);
  const { choice, finished } =
    loose.length > 1
      ? sortFolder(folderOf(loose), loose, false)
      : { choice: [{ tag: '', picked: [], parts: loose }], finished: [] };
  const sets = [
    ...choice.map((variant) => setOf(variant, false)),
    ...finished.map((variant) => setOf(variant, true)),
    ...builds.map((part) => ({ name: part.name, isExample: false, parts: [part] })),
  ].filter((set) => set.parts.length > 0);

  const limit = AUDIT_LIMITS.objectsInSets;
  const total = sets
    .flatMap((set) => set.parts)
    .reduce((sum, part) => sum + part.entries.length, 0);
  if (total > limit) throw new InputError('too-many-alternatives', undefined, { limit });
  return sets.sort((left, right) => compareText(left.name, right.name));
}
