import { AUDIT_LIMITS } from './limits.ts';

export interface Place {
  readonly file: string;
  readonly line?: number;
}

/** The first few of some things, and how many there are in all. */
export interface Names {
  readonly names: readonly string[];
  readonly total: number;
}

/** What fills the blanks of a sentence, in whichever language it is written. */
export type Facts = Readonly<Record<string, string | number | Names>>;

export function namesOf<Item>(
  items: readonly Item[],
  nameOf: (item: Item) => string,
  total = items.length,
): Names {
  return { names: items.slice(0, AUDIT_LIMITS.named).map(nameOf), total };
}

/** Of a file as the report names it, on any system. */
export function folderOf(file: string): string {
  return file.replace(/[^/\\]*$/, '');
}
