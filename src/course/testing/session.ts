import { readLab } from '../labs/read-lab.ts';
import { openSession } from '../session/open-session.ts';

export const run = (line) => ({ type: 'run', line });

/** One of the course's labs, after its set-up and these commands. */
export async function sessionOf(id, ...lines) {
  return (await openSession(readLab(id, 'a test'))).after(lines.map(run));
}
