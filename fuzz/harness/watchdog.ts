import { Worker } from 'node:worker_threads';
import type { Result, Settings } from './run.ts';
import { Whiteboard } from './whiteboard.ts';

export interface Job {
  readonly module: string;
  readonly settings: Settings;
  readonly memory: SharedArrayBuffer;
}

const LOOK_EVERY_MS = 50;
/** A browser's stack, which is a quarter of a worker's in Node. */
const RESOURCES = { stackSizeMb: 1, maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 96 };

/** Unlike the time of day, it does not pass faster on a busy machine. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/**
 * Runs a target in a thread of its own, and ends that if an input hangs it or exhausts its memory.
 * @param patience The CPU-seconds that one input may take.
 */
export async function runWatched(
  module: string,
  settings: Settings,
  patience: number,
): Promise<Result> {
  const whiteboard = new Whiteboard();
  const workerData: Job = { module, settings, memory: whiteboard.memory };
  const script = new URL('../worker.ts', import.meta.url);
  const worker = new Worker(script, { workerData, resourceLimits: RESOURCES });
  const { promise, resolve, reject } = Promise.withResolvers<Result>();

  function blameInput(cause: string): void {
    const { count, input } = whiteboard;
    resolve({ fault: { cause, input, path: settings.path ?? String(count - 1) } });
  }

  let seen = { count: 0, at: 0 };
  const timer = setInterval(() => {
    const now = { count: whiteboard.count, at: cpuSeconds() };
    if (now.count === 0 || now.count !== seen.count) seen = now;
    else if (now.at - seen.at > patience) blameInput(`no answer in ${patience} CPU-seconds`);
  }, LOOK_EVERY_MS);

  worker.on('message', resolve);
  worker.on('error', (error) => (whiteboard.count > 0 ? blameInput(String(error)) : reject(error)));
  worker.on('exit', () => blameInput('it waits for a promise that never settles'));
  try {
    return await promise;
  } finally {
    clearInterval(timer);
    await worker.terminate();
  }
}
