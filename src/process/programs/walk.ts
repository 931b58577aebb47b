import { WORK_COSTS } from '../limits.ts';
import type { Process } from '../process.ts';
import { compareText } from '../../text/compare.ts';

/** Looking a path up takes longer with every folder on the way. */
export function spendOnPath(process: Process, path: string): void {
  process.spend(WORK_COSTS.command + process.files.resolve(path).length * WORK_COSTS.item);
}

/** What is in a folder, in order. */
export function namesIn(process: Process, folder: string): string[] {
  spendOnPath(process, folder);
  const entries = process.files.list(folder) ?? [];
  process.spend(entries.length * WORK_COSTS.command);
  return entries.map((entry) => entry.replace(/\/$/, '')).sort(compareText);
}

export function joinPath(folder: string, name: string): string {
  return folder.endsWith('/') ? folder + name : `${folder}/${name}`;
}

function withoutLastSlashes(path: string): string {
  let end = path.length;
  while (end > 1 && path[end - 1] === '/') end -= 1;
  return path.slice(0, end);
}

/** The last name in a path as it was written. */
export function baseName(path: string): string {
  const trimmed = withoutLastSlashes(path);
  return trimmed === '/' ? trimmed : trimmed.slice(trimmed.lastIndexOf('/') + 1);
}

/** The rest of the path. */
export function folderName(path: string): string {
  const trimmed = withoutLastSlashes(path);
  return withoutLastSlashes(trimmed.slice(0, trimmed.lastIndexOf('/') + 1)) || '.';
}
