import { join } from 'node:path';
import { z } from 'zod';
import { idSchema, listWithIds } from '../files/ids.ts';
import { PROJECT_ROOT } from '../files/project-root.ts';
import { readYaml } from '../files/read-yaml.ts';
import { localisedTextSchema } from '../localised-text.ts';

const READY_AGENDAS = join(PROJECT_ROOT, 'content/agendas.yaml');
const CLOCK_HINT = 'write a time of day in quotes, such as "09:30".';

const minutes = z.int().min(1).max(1440);

/** Read as minutes after midnight. */
const clock = z
  .string(CLOCK_HINT)
  .regex(/^(?:[01]?\d|2[0-3]):[0-5]\d$/, CLOCK_HINT)
  .transform((text) => Number(text.slice(0, -3)) * 60 + Number(text.slice(-2)));

const breakSchema = z.strictObject({ around: clock, minutes, lunch: z.boolean().default(false) });

const daySchema = z.strictObject({
  start: clock,
  /** Its whole length, with the breaks. */
  minutes,
  breaks: z.array(breakSchema).default([]),
});

const choiceSchema = z.preprocess(
  (choice) => (typeof choice === 'string' ? { chapter: choice } : choice),
  z.strictObject({
    chapter: idSchema,
    /** Each is the id of a section, or a kind. Left out, the whole chapter is taught. */
    sections: z.array(idSchema).min(1).optional(),
  }),
);

const agendaSchema = z.strictObject({
  id: idSchema,
  name: localisedTextSchema,
  about: localisedTextSchema.optional(),
  days: z.int().positive().default(1),
  day: daySchema.optional(),
  chapters: z.array(choiceSchema).min(1),
  incidents: z.array(idSchema).default([]),
  welcome: minutes.optional(),
  exam: minutes.optional(),
  wrapUp: minutes.optional(),
});

const fileSchema = z.strictObject({
  version: z.literal(1),
  /** For the whole course, and for each agenda that has no day of its own. */
  day: daySchema,
  agendas: listWithIds(agendaSchema).default([]),
});

export type DayShape = z.output<typeof daySchema>;
export type Agenda = z.output<typeof agendaSchema>;
export type Agendas = z.output<typeof fileSchema>;

/** Matchbook's ready agendas, unless a trainer has a file of their own. */
export function readAgendas(file = READY_AGENDAS): Agendas {
  return readYaml(file, fileSchema);
}
