// Sorts exports into learners. docs/progress.md gives the rules.

import { parse } from 'node:path';
import { mergeProgress } from '../merge.ts';
import type { Progress } from '../progress.ts';
import type { ExportFile } from './export-file.ts';
import { couldBeOneName, historyOf, nameKey, shareHistory, workedSideBySide } from './likeness.ts';
import type { Notice } from './report.ts';

export interface Learner {
  readonly name: string;
  readonly files: readonly string[];
  readonly progress: Progress;
}

/** Exports that are taken for one learner's. */
interface Group {
  readonly exports: readonly ExportFile[];
  /** The fullest name that they typed, if any. */
  readonly typed: string;
  readonly progress: Progress;
  readonly history: ReadonlySet<string>;
  /** True if nothing but the name ties some of them together. */
  readonly isByName: boolean;
}

function alone(exported: ExportFile): Group {
  const { name, progress } = exported;
  const history = historyOf(progress);
  return { exports: [exported], typed: name, progress, history, isByName: false };
}

function joined(left: Group, right: Group): Group {
  return {
    exports: [...left.exports, ...right.exports],
    typed: nameKey(right.typed).length > nameKey(left.typed).length ? right.typed : left.typed,
    progress: mergeProgress(left.progress, right.progress),
    history: left.history.union(right.history),
    isByName: left.isByName || right.isByName || !shareHistory(left.history, right.history),
  };
}

function gather(groups: readonly Group[], isOne: (left: Group, right: Group) => boolean): Group[] {
  const gathered: Group[] = [];
  for (const group of groups) {
    const index = gathered.findIndex((other) => isOne(other, group));
    const match = gathered[index];
    if (match) gathered[index] = joined(match, group);
    else gathered.push(group);
  }
  return gathered;
}

function haveOneName(left: Group, right: Group): boolean {
  return left.typed !== '' && nameKey(left.typed) === nameKey(right.typed);
}

function groupsOf(exports: readonly ExportFile[], apart: readonly string[]): Group[] {
  const byHistory = gather(
    exports.map(alone),
    (left, right) =>
      shareHistory(left.history, right.history) && couldBeOneName(left.typed, right.typed),
  );
  const isApart = (group: Group): boolean => group.exports.some(({ file }) => apart.includes(file));
  return gather(
    byHistory,
    (left, right) =>
      haveOneName(left, right) &&
      ![left, right].some(isApart) &&
      !workedSideBySide(left.progress, right.progress),
  );
}

/** A learner with no name takes their file's. A name that is taken gets a number. */
function named(groups: readonly Group[]): (Group & Learner)[] {
  const taken = new Set<string>();
  return groups.map((group) => {
    const files = group.exports.map(({ file }) => file);
    const wanted = group.typed || parse(files[0] ?? '').name;
    let name = wanted;
    for (let number = 2; taken.has(nameKey(name)); number += 1) name = `${wanted} (${number})`;
    taken.add(nameKey(name));
    return { ...group, name, files };
  });
}

/** @param apart Files that are never merged with another by name alone. */
export function sortIntoLearners(
  exports: readonly ExportFile[],
  apart: readonly string[],
): { learners: Learner[]; notices: Notice[] } {
  const learners = named(groupsOf(exports, apart));
  const notices: Notice[] = [];
  for (const [index, learner] of learners.entries()) {
    const { name, files, history, isByName } = learner;
    if (files.length > 1)
      notices.push({ kind: isByName ? 'sameName' : 'sameHistory', files, name });

    const earlier = learners.slice(0, index);
    const namesake = earlier.find((other) => haveOneName(other, learner));
    if (namesake) {
      notices.push({
        kind: 'namesakes',
        files: [...namesake.files, ...files],
        name: namesake.name,
      });
    }
    const source = earlier.find((other) => shareHistory(other.history, history));
    if (source) {
      const both = [...source.files, ...files];
      notices.push({ kind: 'sharedHistory', files: both, name: source.name, other: name });
    }
  }
  return { learners, notices };
}
