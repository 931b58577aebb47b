import { ENTRY_TAG } from '../../../course/paper/entry.ts';
import type { EntryKind, EntryOf, PaperEntry } from '../../../course/paper/entry.ts';
import { each, type Elements } from '../../html.ts';

export interface Placed<Kind extends EntryKind> {
  readonly entry: EntryOf<Kind>;
  /** Holds the markup that the entry describes, and stands where that is printed. */
  readonly element: Elements;
}

/** What the components emitted, in the order in which it is read. */
export function entriesIn<Kind extends EntryKind>(
  root: Elements,
  ...kinds: Kind[]
): Placed<Kind>[] {
  return each(root, ENTRY_TAG).flatMap((element) => {
    const entry = JSON.parse(element.attr('data-entry') ?? '') as PaperEntry;
    const isWanted = kinds.some((kind) => kind === entry.kind);
    return isWanted ? [{ entry: entry as EntryOf<Kind>, element }] : [];
  });
}

/** Returns the id of what an entry wraps, after giving it `id` if it has none. */
export function anchorAt(element: Elements, id: string): string {
  const first = element.children(':not(link, style)').first();
  if (first.attr('id') === undefined) first.attr('id', id);
  return first.attr('id') ?? id;
}
