import { TERRAFORM_LIMITS } from '../limits.ts';

/** Indexes into the old list and the new one. A removal has no new index, an addition no old one. */
type Pair = readonly [from: number | undefined, to: number | undefined];

/** Of several longest ones, it picks the one that Terraform does. */
function commonSubsequence(xs: readonly string[], ys: readonly string[]): string[] {
  if (xs.length * ys.length > TERRAFORM_LIMITS.alignedPairs) return [];
  const lengths = new Uint32Array(xs.length * ys.length);
  const lengthAt = (x: number, y: number): number =>
    x < 0 || y < 0 ? 0 : (lengths[y * xs.length + x] ?? 0);
  for (const [y, item] of ys.entries()) {
    for (let x = 0; x < xs.length; x++) {
      lengths[y * xs.length + x] =
        xs[x] === item
          ? lengthAt(x - 1, y - 1) + 1
          : Math.max(lengthAt(x - 1, y), lengthAt(x, y - 1));
    }
  }
  const common: string[] = [];
  for (let [x, y] = [xs.length - 1, ys.length - 1]; x >= 0 && y >= 0;) {
    if (xs[x] === ys[y]) {
      common.push(xs[x] ?? '');
      [x, y] = [x - 1, y - 1];
    } else if (lengthAt(x - 1, y) > lengthAt(x, y - 1)) x -= 1;
    else y -= 1;
  }
  return common.reverse();
}

/**
 * Lines two lists up. Lists of one length go place by place, unless they only changed order.
 * @param mayPair Whether a removal next to an addition is better shown as one change.
 */
export function align(
  before: readonly string[],
  after: readonly string[],
  mayPair: (from: number, to: number) => boolean,
): Pair[] {
  const kept = new Set(after);
  const isReordered =
    before.every((item) => kept.has(item)) && before.some((item, at) => item !== after[at]);
  if (before.length === after.length && !isReordered) return before.map((_, at) => [at, at]);

  const pairs: Pair[] = [];
  let [from, to] = [0, 0];
  for (const anchor of [...commonSubsequence(before, after), undefined]) {
    while (before[from] !== anchor) {
      const isChange = after[to] !== anchor && mayPair(from, to);
      pairs.push([from++, isChange ? to++ : undefined]);
    }
    while (after[to] !== anchor) pairs.push([undefined, to++]);
    if (anchor !== undefined) pairs.push([from++, to++]);
  }
  return pairs;
}
