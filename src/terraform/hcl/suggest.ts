import { TERRAFORM_LIMITS } from '../limits.ts';
import { quote } from '../values/text.ts';

const NEAR = 2;

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let line = 0; line < a.length; line++) {
    const next = [line + 1];
    for (let column = 0; column < b.length; column++) {
      const replaced = (row[column] ?? 0) + (a[line] === b[column] ? 0 : 1);
      next.push(Math.min(replaced, (row[column + 1] ?? 0) + 1, (next[column] ?? 0) + 1));
    }
    row = next;
  }
  return row[b.length] ?? 0;
}

function nearestName(given: string, names: Iterable<string>): string | undefined {
  if (given.length > TERRAFORM_LIMITS.comparedName) return undefined;
  const isNear = (name: string): boolean =>
    Math.abs(name.length - given.length) <= NEAR && editDistance(given, name) <= NEAR;
  return [...names].find(isNear);
}

/** A sentence to add to a message, with its leading space, or nothing. */
export function didYouMean(given: string, names: Iterable<string>): string {
  const name = nearestName(given, names);
  return name === undefined ? '' : ` Did you mean ${quote(name)}?`;
}
