import { z } from 'zod';
import { likelyMeant, unknownName, type Mistake } from '../../../course/files/author-error.ts';
import { inspectYaml, lineOfField } from '../../../course/files/read-yaml.ts';
import { chapterFields } from '../../../course/front-matter.ts';

/** The build checks the rest of Starlight's fields. */
const schema = chapterFields.extend({ title: z.string(), description: z.string().optional() });
const FIELDS = Object.keys(schema.shape);

/** @param matter From the start of the file up to the closing dashes. */
export function frontMatterMistakes(file: string, matter: string): Mistake[] {
  const { mistakes, data } = inspectYaml(file, matter, schema);
  const written = Object.keys(z.looseObject({}).safeParse(data).data ?? {});
  const absent = FIELDS.filter((name) => !written.includes(name));
  // A page may have fields of its own, so only a near miss is a mistake.
  const slips = written.filter((name) => likelyMeant(name, absent));
  const meant = slips.map((name) => likelyMeant(name, absent));
  return [
    ...mistakes.filter(({ field }) => !meant.some((name) => name === field?.[0])),
    ...slips.map((name) => ({
      file,
      line: lineOfField(file, [name]),
      cause: unknownName('field', name, absent),
    })),
  ];
}
