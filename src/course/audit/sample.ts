import type { Lab } from '../labs/lab.ts';
import { openSession } from '../session/open-session.ts';

/** A dump of a lab's cluster. It is for the build and the tests, as `openSession` is. */
export async function sampleDump(lab: Lab): Promise<string> {
  const { shell } = await openSession(lab);
  await shell.run('sleep 5');
  return (await shell.run('kubectl get all,endpointslices -o yaml')).stdout;
}
