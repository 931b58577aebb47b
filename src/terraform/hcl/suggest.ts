import { TERRAFORM_LIMITS } from '../limits.ts';
import { quote } from '../values/text.ts';

const NEAR = 2;
/** The characters that a replacement, a removal and an insertion take from each side. */
const EDITS = [
  [1, 1],
  [1, 0],
  [0, 1],
] as const;

/** Whether so many insertions, removals and replacements can turn one text into the other. */
function isWithin(edits: number, a: string, b: string): boolean {
  if (a === b) return true;
  if (edits === 0 || Math.abs(a.length - b.length) > edits) return false;
  let at = 0;
  while (a[at] === b[at]) at += 1;
  return EDITS.some(([inA, inB]) => isWithin(edits - 1, a.slice(at + inA), b.slice(at + inB)));
}

function nearestName(given: string, names: Iterable<string>): string | undefined {
  if (given.length > TERRAFORM_LIMITS.comparedName) return undefined;
  return [...names].find((name) => isWithin(NEAR, given, name));
}

/** A sentence to add to a message, with its leading space, or nothing. */
export function didYouMean(given: string, names: Iterable<string>): string {
  const name = nearestName(given, names);
  return name === undefined ? '' : ` Did you mean ${quote(name)}?`;
}
