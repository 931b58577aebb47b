// The unified format of GNU diff.

import { changedLines, type Changed } from './changed-lines.ts';

/** Lines `[oldStart, oldEnd)` became lines `[newStart, newEnd)`. */
export interface Edit {
  oldStart: number;
  oldEnd: number;
  newStart: number;
  newEnd: number;
}

export interface Side {
  /** What follows `---` or `+++`: usually the path, a tab and `formatDiffTime`. */
  label: string;
  text: string;
}

/** Each keeps its line break, so a last line without one differs from the same line with one. */
export function linesOf(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

export function editsOf({ removed, added }: Changed): Edit[] {
  const edits: Edit[] = [];
  let [oldEnd, newEnd] = [0, 0];
  while (oldEnd < removed.length || newEnd < added.length) {
    const [oldStart, newStart] = [oldEnd, newEnd];
    while (removed[oldEnd]) oldEnd += 1;
    while (added[newEnd]) newEnd += 1;
    if (oldEnd > oldStart || newEnd > newStart) edits.push({ oldStart, oldEnd, newStart, newEnd });
    oldEnd += 1;
    newEnd += 1;
  }
  return edits;
}

/** @param reach How many unchanged lines may lie before an edit that joins the hunk before it. */
export function groupEdits(
  edits: readonly Edit[],
  reach: (edit: Edit) => number,
): [Edit, ...Edit[]][] {
  const groups: [Edit, ...Edit[]][] = [];
  let previous: Edit | undefined;
  for (const edit of edits) {
    if (previous && edit.oldStart - previous.oldEnd <= reach(edit)) groups.at(-1)?.push(edit);
    else groups.push([edit]);
    previous = edit;
  }
  return groups;
}

/** An empty range is named by the line before it. */
function formatRange(start: number, end: number): string {
  const count = end - start;
  if (count === 1) return String(end);
  return `${count === 0 ? start : start + 1},${count}`;
}

export function marked(mark: string, lines: readonly string[]): string {
  const ending = (line: string): string =>
    line.endsWith('\n') ? '' : '\n\\ No newline at end of file\n';
  return lines.map((line) => mark + line + ending(line)).join('');
}

export function formatHunk(
  edits: readonly [Edit, ...Edit[]],
  oldLines: readonly string[],
  newLines: readonly string[],
  context: number,
): string {
  const [first] = edits;
  const last = edits.at(-1) ?? first;
  const before = Math.min(context, first.oldStart);
  const after = Math.min(context, oldLines.length - last.oldEnd);
  const oldRange = formatRange(first.oldStart - before, last.oldEnd + after);
  const newRange = formatRange(first.newStart - before, last.newEnd + after);

  let text = `@@ -${oldRange} +${newRange} @@\n`;
  let position = first.oldStart - before;
  for (const { oldStart, oldEnd, newStart, newEnd } of edits) {
    text += marked(' ', oldLines.slice(position, oldStart));
    text += marked('-', oldLines.slice(oldStart, oldEnd));
    text += marked('+', newLines.slice(newStart, newEnd));
    position = oldEnd;
  }
  return text + marked(' ', oldLines.slice(position, position + after));
}

/** A file's time in a header, as in `2026-01-01 00:00:00.000000000 +0000`. */
export function formatDiffTime(milliseconds: number): string {
  return new Date(milliseconds).toISOString().replace('T', ' ').replace('Z', '000000 +0000');
}

/** What `diff -u` prints, which is nothing if the texts are equal. */
export function unifiedDiff(from: Side, to: Side, context = 3): string {
  if (from.text === to.text) return '';
  const [oldLines, newLines] = [linesOf(from.text), linesOf(to.text)];
  const edits = editsOf(changedLines(oldLines, newLines, context));
  // Edits whose context would touch share a hunk.
  const hunks = groupEdits(edits, () => 2 * context).map((group) =>
    formatHunk(group, oldLines, newLines, context),
  );
  return `--- ${from.label}\n+++ ${to.label}\n${hunks.join('')}`;
}
