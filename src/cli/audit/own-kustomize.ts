import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { messageOf, UsageError } from '../usage-error.ts';

/**
 * Gives what the program prints for the folder, or nothing if it fails. Its errors are not shown,
 * since they may quote a Secret.
 */
export async function runKustomize(
  [program = '', ...args]: readonly string[],
  folder: string,
): Promise<Uint8Array[] | undefined> {
  const child = spawn(program, [...args, folder], { stdio: ['ignore', 'pipe', 'ignore'] });
  try {
    const [output] = await Promise.all([
      Array.fromAsync<Uint8Array>(child.stdout),
      once(child, 'close'),
    ]);
    return child.exitCode === 0 ? output : undefined;
  } catch (cause) {
    throw new UsageError(`--kustomize-with could not start ${program}: ${messageOf(cause)}`, {
      cause,
    });
  }
}
