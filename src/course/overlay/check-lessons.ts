import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { challengeSchema } from '../challenges/challenge.ts';
import { rehearse } from '../challenges/rehearse.ts';
import { AuthorError } from '../files/author-error.ts';
import { readYaml } from '../files/read-yaml.ts';
import type { Lab } from '../labs/lab.ts';
import { CHALLENGE_FILE, labScriptPath, listLabs, readLab } from '../labs/read-lab.ts';
import { runLab } from '../labs/run-lab.ts';
import { LANGUAGES } from '../languages.ts';
import { readQuestions } from '../questions/read-questions.ts';

async function checkChallenge(lab: Lab, path: string): Promise<void> {
  if (!existsSync(path)) return;
  const faults = await rehearse(lab, readYaml(path, challengeSchema));
  if (faults.length > 0) throw new AuthorError(path, faults.join('\n'));
}

/** Runs a team's labs and challenges and reads its questions, even those that no page uses yet. */
export async function checkLessons(overlay: string): Promise<void> {
  const labs = join(overlay, 'content/labs');
  for (const id of existsSync(labs) ? listLabs(labs) : []) {
    const lab = readLab(id, labs, labs);
    await runLab(lab, labScriptPath(id, labs));
    await checkChallenge(lab, join(labs, id, CHALLENGE_FILE));
  }
  for (const { locale } of LANGUAGES) readQuestions(locale, join(overlay, 'content/quizzes'));
}
