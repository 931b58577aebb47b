import { compareText } from '../text/compare.ts';

export type JsonRecord = Readonly<Record<string, unknown>>;

export function isRecord(value: unknown): value is JsonRecord {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

/** Reads a key without mistaking an inherited property, such as `constructor`, for one. */
export function member(value: unknown, key: string): unknown {
  return isRecord(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

export function sortedEntries<Value>(record: Readonly<Record<string, Value>>): [string, Value][] {
  return Object.entries(record).sort(([left], [right]) => compareText(left, right));
}

function hasSameMembers(left: JsonRecord, right: JsonRecord): boolean {
  for (const key in left) {
    if (!deepEqual(left[key], Object.hasOwn(right, key) ? right[key] : undefined)) return false;
  }
  for (const key in right) {
    if (right[key] !== undefined && !Object.hasOwn(left, key)) return false;
  }
  return true;
}

function hasSameItems(left: readonly unknown[], right: readonly unknown[]): boolean {
  for (let at = 0; at < left.length; at += 1) {
    if (left[at] !== right[at] && !deepEqual(left[at], right[at])) return false;
  }
  return true;
}

/** Compares as JSON does: key order is ignored, and an `undefined` member is no member. */
export function deepEqual(left: unknown, right: unknown): boolean {
  if (left === right) return true;
  if (isList(left) && isList(right)) {
    return left.length === right.length && hasSameItems(left, right);
  }
  return isRecord(left) && isRecord(right) && hasSameMembers(left, right);
}

/** A copy of a struct without its `undefined` fields, which the API leaves out. Not for maps. */
export function compact<Shape extends object>(record: Shape): Shape {
  const copy = {} as Shape;
  for (const key in record) {
    if (record[key] !== undefined) copy[key] = record[key];
  }
  return copy;
}

/** The API leaves out most counts when they are zero, and most lists when they are empty. */
export function unlessZero(count: number): number | undefined {
  return count === 0 ? undefined : count;
}

export function unlessEmpty<Item>(items: Item[] | undefined): Item[] | undefined {
  return items?.length ? items : undefined;
}

/** Follows a dotted path into an object of a kind that has no type here. Lists are flattened. */
export function valuesAt(value: unknown, path: string): unknown[] {
  const follow = (values: unknown[], key: string): unknown[] =>
    values.filter(isRecord).flatMap((record) => record[key] ?? []);
  return path.split('.').reduce(follow, [value]);
}
