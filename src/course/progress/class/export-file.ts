import { isRecord } from '../../../cluster/json.ts';
import { oneLine } from '../../../text/one-line.ts';
import { valueIn, type Progress } from '../progress.ts';
import { MAX_NAME_LENGTH, NAME_NOTE, type Exported } from '../syllabus.ts';

/** One file that a learner handed in. Its texts are safe to print. */
export interface ExportFile {
  readonly file: string;
  /** As the learner typed it. Empty if they typed none. */
  readonly name: string;
  /** The title of its course. Empty if the file does not say. */
  readonly course: string;
  readonly progress: Progress;
}

const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

function label(value: unknown): string {
  if (typeof value !== 'string' || !VISIBLE.test(value)) return '';
  return oneLine(oneLine(value).slice(0, MAX_NAME_LENGTH));
}

export function exportFile(file: string, progress: Progress | Exported): ExportFile {
  const course: unknown = 'course' in progress && progress.course;
  return {
    file: oneLine(file),
    name: label(valueIn(progress, 'notes', NAME_NOTE)),
    course: label(isRecord(course) && course.title),
    progress,
  };
}

/** Whether a course has the title that a file gives. */
export function hasTitle({ course }: ExportFile, title: string): boolean {
  return course === label(title);
}
