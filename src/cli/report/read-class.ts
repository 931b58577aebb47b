import { resolve } from 'node:path';
import { belonging } from '../../course/progress/class/belonging.ts';
import { exportFile, type ExportFile } from '../../course/progress/class/export-file.ts';
import { sortIntoLearners } from '../../course/progress/class/learners.ts';
import type { MarkedCourse } from '../../course/progress/class/marked-course.ts';
import type { ClassReport, Notice } from '../../course/progress/class/report.ts';
import { reportOn } from '../../course/progress/class/tally.ts';
import { oneLine } from '../../text/one-line.ts';
import { readExport } from './read-export.ts';

/** How a trainer overrules what the files suggest. */
export interface Corrections {
  readonly apart?: readonly string[];
  readonly anyCourse?: true;
}

export function readClass(
  files: readonly string[],
  course: MarkedCourse,
  { apart = [], anyCourse }: Corrections,
): { report: ClassReport; isAnyUnreadable: boolean } {
  // Two patterns on a command line may name one file twice.
  const byPath = Map.groupBy([...files, ...apart], (file) => resolve(file));
  const spelling = (file: string): string => byPath.get(resolve(file))?.[0] ?? file;

  const unreadable: Notice[] = [];
  const doubts: Notice[] = [];
  const exports: ExportFile[] = [];
  for (const file of [...byPath.keys()].map(spelling)) {
    const progress = readExport(file);
    if (typeof progress === 'string') {
      unreadable.push({ kind: progress, files: [oneLine(file)] });
      continue;
    }
    const exported = exportFile(file, progress);
    const { belongs, notice } = anyCourse ? { belongs: true } : belonging(exported, course);
    if (belongs) exports.push(exported);
    if (notice) doubts.push(notice);
  }

  const { learners, notices } = sortIntoLearners(exports, apart.map(spelling).map(oneLine));
  const report = reportOn(learners, course, [...unreadable, ...doubts, ...notices]);
  return { report, isAnyUnreadable: unreadable.length > 0 };
}
