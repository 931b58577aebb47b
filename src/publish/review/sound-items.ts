import { z } from 'zod';
import { inspectYaml } from '../../course/files/read-yaml.ts';
import type { IdKind, Review } from './review.ts';

interface ListFile<Key extends string, Item> {
  readonly kind: IdKind;
  readonly key: Key;
  readonly schema: z.ZodType<Record<Key, Item[]>>;
}

/** Reports the mistakes in a file that holds a list, and returns the items that have none. */
export function soundItems<Key extends string, Item extends { readonly id: string }>(
  review: Review,
  path: string,
  { kind, key, schema }: ListFile<Key, Item>,
): Item[] {
  const text = review.read(path);
  if (text === undefined) return [];
  const { mistakes, data, value } = inspectYaml(review.original(path), text, schema);
  review.mistakes.push(...mistakes);
  if (value) return value[key];

  const written = z.object({ [key]: z.array(z.unknown()) }).safeParse(data).data?.[key] ?? [];
  const items = written
    .filter((_, index) => !mistakes.some(({ field }) => field?.[0] === key && field[1] === index))
    .flatMap((item) => schema.safeParse({ version: 1, [key]: [item] }).data?.[key] ?? []);
  const sound = items.map(({ id }) => id);
  review.doubtIdsIn(kind, text, sound);
  return items;
}
