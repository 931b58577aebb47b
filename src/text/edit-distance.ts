/** The characters that a replacement, a removal and an insertion take from each side. */
const EDITS = [
  [1, 1],
  [1, 0],
  [0, 1],
] as const;

/** Whether so many insertions, removals and replacements can turn one text into the other. */
export function isWithinEdits(edits: number, a: string, b: string): boolean {
  if (a === b) return true;
  if (edits === 0 || Math.abs(a.length - b.length) > edits) return false;
  let at = 0;
  while (a[at] === b[at]) at += 1;
  return EDITS.some(([inA, inB]) => isWithinEdits(edits - 1, a.slice(at + inA), b.slice(at + inB)));
}
