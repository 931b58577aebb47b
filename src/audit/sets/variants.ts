// A variant is one way to install a folder. Here is how those of its children add up.

import type { Part } from '../input.ts';

export interface Variant {
  /** What tells it from its rivals, such as `prod`. Variants with the same tag go together. */
  readonly tag: string;
  /** The folders and files that were picked for it. */
  readonly picked: readonly string[];
  readonly parts: readonly Part[];
}

/** Variants, of which one is installed. */
export type Choice = readonly Variant[];

function commonTo(choice: Choice): Variant {
  const counts = Map.groupBy(
    choice.flatMap(({ parts }) => parts),
    (part) => part,
  );
  const parts = [...counts].filter(([, uses]) => uses.length === choice.length);
  return { tag: '', picked: [], parts: parts.map(([part]) => part) };
}

/**
 * Gives one variant for each tag, and not one for each combination. A choice that lacks the tag
 * adds only what all its variants have.
 */
export function together(choices: readonly Choice[]): Choice {
  const open = choices.filter((choice) => choice.length > 1);
  const tags = open.length > 0 ? new Set(open.flat().map(({ tag }) => tag)) : [''];
  const lookups = choices.map((choice) => ({
    byTag: new Map(choice.map((variant) => [variant.tag, variant])),
    common: commonTo(choice),
  }));
  return Array.from(tags, (tag) => {
    const taken = lookups.map(({ byTag, common }) => byTag.get(tag) ?? common);
    return {
      tag,
      picked: taken.flatMap(({ picked }) => picked),
      parts: taken.flatMap(({ parts }) => parts),
    };
  });
}

/** One choice from several, with no tag used twice. */
export function either(choices: readonly Choice[]): Choice {
  const seen = new Set<string>();
  return choices.flat().map((variant) => {
    const tag = seen.has(variant.tag) ? `${variant.tag} ${seen.size}` : variant.tag;
    seen.add(tag);
    return { ...variant, tag };
  });
}

/** Splits items into groups that are linked by a key in common, each in the order given. */
export function linked<Item>(
  items: readonly Item[],
  keysOf: (item: Item) => Iterable<string>,
): Item[][] {
  const holders = Map.groupBy(
    items.flatMap((item) => Array.from(keysOf(item), (key) => ({ key, item }))),
    ({ key }) => key,
  );
  const leaders = new Map<Item, Item>();
  for (const leader of items) {
    if (leaders.has(leader)) continue;
    const group = new Set([leader]);
    for (const member of group) {
      leaders.set(member, leader);
      for (const key of keysOf(member)) {
        for (const { item } of holders.get(key) ?? []) group.add(item);
        holders.delete(key);
      }
    }
  }
  return [...Map.groupBy(items, (item) => leaders.get(item)).values()];
}
