import { z } from 'zod';
import { STACK_LAYERS } from './stack.ts';

/** What a page's front matter may have beside Starlight's own fields. */
export const chapterFields = z.object({
  /** Where the chapter stands in the stack strip. */
  layer: z.enum(STACK_LAYERS).optional(),
  minutes: z.number().int().positive().optional(),
});
