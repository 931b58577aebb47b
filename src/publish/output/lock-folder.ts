import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import lockfile from 'proper-lockfile';

export const LOCK_NAME = '.matchbook-lock';

/** Its holder renews a lock every few seconds, so one that is this old was left by a killed build. */
const STALE_MS = 20_000;
const RENEW_MS = 2000;
const RETRY_MS = 200;

async function tryToLock(folder: string): Promise<(() => Promise<void>) | undefined> {
  try {
    return await lockfile.lock(folder, {
      lockfilePath: join(folder, LOCK_NAME),
      stale: STALE_MS,
      update: RENEW_MS,
      // The default throws from a timer. The holder's own work fails more clearly.
      onCompromised: () => undefined,
    });
  } catch (error) {
    if (error instanceof Error && 'code' in error && error.code === 'ELOCKED') return undefined;
    throw error;
  }
}

/** Runs `work` once no other process is working in the folder. */
export async function withLock(
  folder: string,
  work: () => Promise<void>,
  onWait?: () => void,
): Promise<void> {
  let release = await tryToLock(folder);
  if (!release) onWait?.();
  while (!release) {
    await setTimeout(RETRY_MS);
    release = await tryToLock(folder);
  }
  try {
    await work();
  } finally {
    // It fails only if the lock went stale and is no longer ours.
    await release().catch(() => undefined);
  }
}
