import { changedLines } from '../../../text/changed-lines.ts';
import {
  editsOf,
  formatHunk,
  groupEdits,
  linesOf,
  marked,
  type Edit,
} from '../../../text/unified-diff.ts';
import { WORK_COSTS } from '../../limits.ts';
import type { Process } from '../../process.ts';
import type { Options } from '../options.ts';

/** In steps, for each pair of lines that the search compares. */
const COMPARISON_COST = 1 / 100;

/** A line as it is compared. An option that ignores white space also ignores a missing newline. */
function comparable(line: string, { given }: Options): string {
  const text = given.has('i') ? line.toLowerCase() : line;
  if (given.has('w')) return text.replace(/[ \t-\r]+/g, '');
  if (given.has('b')) return text.replace(/[ \t-\r]+/g, ' ').replace(/ $/, '');
  return given.has('Z') ? text.trimEnd() : text;
}

function normalRange(start: number, end: number): string {
  return end - start > 1 ? `${start + 1},${end}` : String(end);
}

function normalHunk(
  { oldStart, oldEnd, newStart, newEnd }: Edit,
  oldLines: string[],
  newLines: string[],
): string {
  const removed = marked('< ', oldLines.slice(oldStart, oldEnd));
  const added = marked('> ', newLines.slice(newStart, newEnd));
  const heading = (letter: string): string =>
    `${normalRange(oldStart, oldEnd)}${letter}${normalRange(newStart, newEnd)}\n`;
  if (removed && added) return `${heading('c')}${removed}---\n${added}`;
  return heading(added ? 'a' : 'd') + removed + added;
}

/**
 * The hunks that turn one text into the other.
 * @param context Lines around each change in the unified format. With none, the format is the normal one.
 */
export function differences(
  process: Process,
  texts: readonly string[],
  options: Options,
  context: number | undefined,
): string {
  const { given } = options;
  const [oldLines = [], newLines = []] = texts.map((text) =>
    linesOf(given.has('strip-trailing-cr') ? text.replaceAll('\r\n', '\n') : text),
  );
  process.spend((oldLines.length + newLines.length) * WORK_COSTS.item * 2);
  const [oldKeys = [], newKeys = []] = [oldLines, newLines].map((lines) =>
    lines.map((line) => comparable(line, options)),
  );
  const edits = editsOf(
    changedLines(oldKeys, newKeys, context, () => process.spend(COMPARISON_COST)),
  );

  function matters({ oldStart, oldEnd, newStart, newEnd }: Edit): boolean {
    if (!given.has('B')) return true;
    const changed = oldKeys.slice(oldStart, oldEnd).concat(newKeys.slice(newStart, newEnd));
    return changed.some((key) => key !== '' && key !== '\n');
  }

  if (context === undefined) {
    return edits
      .filter(matters)
      .map((edit) => normalHunk(edit, oldLines, newLines))
      .join('');
  }
  // A change that is ignored joins a hunk only if it lies in that hunk's context.
  const reach = (edit: Edit): number => (matters(edit) ? 2 * context : context - 1);
  const groups = groupEdits(edits, reach).filter((group) => group.some(matters));
  return groups.map((group) => formatHunk(group, oldLines, newLines, context)).join('');
}
