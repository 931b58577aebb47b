import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { nodeChoiceSchema } from '../../cluster/nodes/choice-schema.ts';
import { ADD_ON_NAMES } from '../../shell/add-ons/add-on.ts';
import { AuthorError, unknownName } from '../files/author-error.ts';
import { idSchema, listWithIds } from '../files/ids.ts';
import { readYaml } from '../files/read-yaml.ts';
import { digestOf } from '../session/outcome.ts';
import { imagesSchema } from './images-schema.ts';
import { readLabFiles } from './lab-files.ts';
import { INTENTIONS, type Lab } from './lab.ts';

export const LABS_FOLDER = 'content/labs';
const SCRIPT_FILE = 'lab.yaml';
export const CHALLENGE_FILE = 'challenge.yaml';

const commandSchema = z.preprocess(
  (command) => (typeof command === 'string' ? { run: command } : command),
  z.strictObject({
    run: z.string().trim().min(1),
    fails: z.boolean().default(false),
    stable: z.array(z.string().min(1)).min(1).optional(),
  }),
);

const stepSchema = z.strictObject({
  id: idSchema,
  commands: z.array(commandSchema).min(1),
  pause: z.boolean().default(false),
});

const scriptSchema = z.strictObject({
  version: z.literal(1),
  uses: z.array(z.enum(ADD_ON_NAMES)).default([]),
  nodes: nodeChoiceSchema.optional(),
  recorded: z.boolean().default(true),
  intended: z.array(z.enum(INTENTIONS)).optional(),
  firstRelease: z.string().optional(),
  images: imagesSchema.default([]),
  setup: z.array(commandSchema).default([]),
  steps: listWithIds(stepSchema).default([]),
});

export function labScriptPath(id: string, folder = LABS_FOLDER): string {
  return join(folder, id, SCRIPT_FILE);
}

export function listLabs(folder = LABS_FOLDER): string[] {
  return readdirSync(folder)
    .filter((id) => existsSync(labScriptPath(id, folder)))
    .sort();
}

/** A digest of all that a reader's commands start from. */
export function formOf({ files, setup, images = [], nodes = 1 }: Lab): string {
  const start = [files, setup.map(({ run }) => run), ...images];
  return `form-${digestOf(nodes === 1 ? start : [...start, nodes])}`;
}

/** @param usedIn The file that names the lab, blamed when there is no such lab. */
export function readLab(id: string, usedIn: string, folder = LABS_FOLDER): Lab {
  const known = listLabs(folder);
  if (!known.includes(id)) throw new AuthorError(usedIn, unknownName('lab', id, known));

  const script = readYaml(labScriptPath(id, folder), scriptSchema);
  const { uses, nodes, recorded, intended, images, setup, steps } = script;
  const files = readLabFiles(join(folder, id), [SCRIPT_FILE, CHALLENGE_FILE]);
  const declared = images.length > 0 && { images };
  const lab = {
    id,
    uses,
    ...(nodes && { nodes }),
    recorded,
    intended,
    files,
    ...declared,
    setup,
    steps,
  };
  if (script.firstRelease === undefined) return lab;
  return { ...lab, firstRelease: script.firstRelease === formOf(lab) ? 'same' : 'changed' };
}
