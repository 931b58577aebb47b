import { valueIn, type Progress } from '../../src/course/progress/progress.ts';
import { NAME_NOTE } from '../../src/course/progress/syllabus.ts';
import { downloadJson } from './download-json.ts';

export function exportProgress(progress: Progress): void {
  downloadJson('matchbook-progress', valueIn(progress, 'notes', NAME_NOTE) ?? '', progress);
}
