import { loadBinary } from '#jq-binary';
import type { Main } from '../../program.ts';
import { Blocked, Journal } from './journal.ts';
import { metered } from './meter.ts';
import { REFUEL, runOnce } from './run.ts';

/** The real jq, compiled to WebAssembly. */
export async function loadJq(): Promise<Main> {
  const module = await WebAssembly.compile(metered(await loadBinary(), REFUEL));
  return function* (process) {
    const journal = new Journal(process);
    for (;;) {
      try {
        return runOnce(module, process, journal);
      } catch (error) {
        if (!(error instanceof Blocked)) throw error;
        journal.rewind();
        yield* error.wait;
      }
    }
  };
}
