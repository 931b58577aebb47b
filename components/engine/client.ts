import { wrap, type Remote } from 'comlink';
import type { Answer, EngineFault } from '../../src/course/work/subject.ts';
import { isLoadError } from '../../src/process/load-error.ts';
import type { Engine } from './worker.ts';

export const ENGINE_TIME_LIMIT_SECONDS = 15;

interface Connection {
  readonly engine: Remote<Engine>;
  readonly ready: Promise<void>;
  /** Settles when the worker has been given up. */
  readonly closed: Promise<EngineFault>;
  readonly close: (fault: EngineFault) => void;
}

let current: Connection | undefined;

function connect(locale: string): Connection {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const { promise: closed, resolve } = Promise.withResolvers<EngineFault>();
  const engine = wrap<Engine>(worker);

  function close(fault: EngineFault): void {
    worker.terminate();
    if (current?.engine === engine) current = undefined;
    resolve(fault);
  }

  worker.addEventListener('error', () => close('unavailable'));
  const ready = engine.ready(locale).catch(() => close('unavailable'));
  return { engine, ready, closed, close };
}

/** Starts loading the simulator, which all of a page's labs share, ahead of the first command. */
export function warmUp(locale: string): void {
  current ??= connect(locale);
}

/** Calls the simulator. One that overruns its time is stopped, and the next call starts afresh. */
export async function askEngine<Value>(
  locale: string,
  call: (engine: Remote<Engine>) => Promise<Value>,
): Promise<Answer<Value>> {
  const { engine, ready, closed, close } = (current ??= connect(locale));
  let timer: number | undefined;

  async function answer(): Promise<Answer<Value>> {
    await ready;
    timer = window.setTimeout(() => close('too-slow'), ENGINE_TIME_LIMIT_SECONDS * 1000);
    return { ok: true, value: await call(engine) };
  }

  try {
    return await Promise.race([answer(), closed.then((fault) => ({ ok: false, fault }) as const)]);
  } catch (error) {
    console.error(error);
    if (!isLoadError(error)) return { ok: false, fault: 'crashed' };
    // A worker never asks twice for a module that failed, so the next call needs a new one.
    close('unavailable');
    return { ok: false, fault: 'unavailable' };
  } finally {
    clearTimeout(timer);
  }
}
