import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Attempt, Replayed } from '../../course/exam/replay.ts';
import { messageOf } from '../usage-error.ts';

const REPLAY_LIMIT_MB = 1024;

async function startThread(): Promise<Worker> {
  const thread = new Worker(new URL('./replay-thread.ts', import.meta.url), {
    resourceLimits: { maxOldGenerationSizeMb: REPLAY_LIMIT_MB },
  });
  await once(thread, 'message');
  return thread;
}

/** Replays one attempt at a time. After one that had to be stopped, the next gets a new thread. */
export class Replayer {
  readonly #seconds: number;
  #thread: Worker | undefined;

  constructor(seconds: number) {
    this.#seconds = seconds;
  }

  readonly replay = async (attempt: Attempt): Promise<Replayed> => {
    const thread = (this.#thread ??= await startThread());
    const signal = AbortSignal.timeout(this.#seconds * 1000);
    try {
      thread.postMessage(attempt);
      const [replayed] = (await once(thread, 'message', { signal })) as [Replayed];
      return replayed;
    } catch (error) {
      await this.stop();
      if (signal.aborted) return { end: 'too-slow', seconds: this.#seconds };
      return { end: 'crashed', cause: messageOf(error) };
    }
  };

  async stop(): Promise<void> {
    await this.#thread?.terminate();
    this.#thread = undefined;
  }
}
