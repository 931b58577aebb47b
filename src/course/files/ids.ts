import { z } from 'zod';

/** Ids appear in addresses and stored answers, so they are plain and never change. */
export const idSchema = z
  .string()
  .regex(/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/, 'an id must be lower-case words joined by hyphens');

/** Makes a check of a whole list run even if an item is wrong, so that one run finds both. */
export const EVEN_WITH_BAD_ITEMS = {
  when: ({ value }: { value: unknown }): boolean => Array.isArray(value),
};

/** A list in which no two items share an id. */
export function listWithIds<Item extends z.ZodType<{ id: string }>>(item: Item): z.ZodArray<Item> {
  return z.array(item).superRefine((items: readonly ({ id?: unknown } | null)[], context) => {
    const seen = new Set<string>();
    items.forEach((one, index) => {
      const id = one?.id;
      if (typeof id !== 'string') return;
      const message = `duplicate id "${id}"`;
      if (seen.has(id)) context.addIssue({ code: 'custom', path: [index, 'id'], message });
      seen.add(id);
    });
  }, EVEN_WITH_BAD_ITEMS);
}
