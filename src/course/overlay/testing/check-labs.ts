import { join } from 'node:path';
import { AuthorError } from '../../files/author-error.ts';
import { listLabs } from '../../labs/read-lab.ts';
import { checkLab } from '../check-lab.ts';

/** Rejects with the mistakes of all an overlay's labs, if there are any. */
export async function checkLabs(overlay) {
  const labs = join(overlay, 'content/labs');
  const mistakes = [];
  for (const id of listLabs(labs)) mistakes.push(...(await checkLab(id, labs)));
  if (mistakes.length > 0) throw new AuthorError(mistakes);
}
