// Runs a team's lab and its challenge, whether or not a page uses them yet.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { challengeSchema, type Challenge } from '../challenges/challenge.ts';
import { rehearse } from '../challenges/rehearse.ts';
import { readForms } from '../challenges/variants/read-forms.ts';
import { rehearseVariants } from '../challenges/variants/rehearse-variants.ts';
import { mistakesOf, type Mistake } from '../files/author-error.ts';
import { readYaml } from '../files/read-yaml.ts';
import type { Lab } from '../labs/lab.ts';
import { CHALLENGE_FILE, labScriptPath, readLab } from '../labs/read-lab.ts';
import { runLab } from '../labs/run-lab.ts';
import { findContainerMistakes } from './container-mistakes.ts';

/** Commands that a mistake about a container makes fail. */
const FAILED_IN_CONTAINER = /^".*\b(?:exec|attach|run|logs|wait|rollout|curl|wget)\b.*" failed/s;

async function challengeMistakes(id: string, labs: string): Promise<Mistake[]> {
  const incident = readForms(id, labs);
  const [{ lab, challenge }] = incident.forms;
  const asWritten = await rehearse(lab, challenge);
  // A fault of the incident itself would only be repeated by each variant.
  const faults = asWritten.length > 0 ? asWritten : await rehearseVariants(incident);
  return faults.map((cause) => ({ file: join(labs, id, CHALLENGE_FILE), cause }));
}

async function runMistakes(lab: Lab, file: string, challenge?: Challenge): Promise<Mistake[]> {
  const inContainers = await findContainerMistakes(lab, file, challenge);
  const inCommands = await runLab(lab, file).then(() => [], mistakesOf);
  const isExplained = ({ cause }: Mistake): boolean =>
    inContainers.length > 0 && FAILED_IN_CONTAINER.test(cause);
  return [...inContainers, ...inCommands.filter((mistake) => !isExplained(mistake))];
}

export async function checkLab(id: string, labs: string): Promise<Mistake[]> {
  const mistakes: Mistake[] = [];
  function attempt<Value>(read: () => Value): Value | undefined {
    try {
      return read();
    } catch (error) {
      mistakes.push(...mistakesOf(error));
      return undefined;
    }
  }

  const path = join(labs, id, CHALLENGE_FILE);
  const lab = attempt(() => readLab(id, labs, labs));
  const challenge = existsSync(path) ? attempt(() => readYaml(path, challengeSchema)) : undefined;
  if (lab) mistakes.push(...(await runMistakes(lab, labScriptPath(id, labs), challenge)));
  if (mistakes.length > 0 || !challenge) return mistakes;
  return [...(await challengeMistakes(id, labs).catch(mistakesOf))];
}
