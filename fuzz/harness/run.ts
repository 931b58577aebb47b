import { inspect } from 'node:util';
import * as fc from 'fast-check';
import { oneOf } from '../inputs/pieces.ts';
import { shrinkingAsText } from './shrinking.ts';
import type { Outcome, Target } from './target.ts';

export interface Settings {
  readonly seed: number;
  readonly runs: number;
  /** Where fast-check finds one input again. */
  readonly path?: string;
}

export interface Fault {
  readonly cause: string;
  readonly input: string;
  readonly path: string;
}

export type Counts = Record<Outcome, number>;
export type Result = { readonly counts: Counts } | { readonly fault: Fault };

/** What a write through `__proto__`, `constructor` or `toString` would reach. */
const SHARED: readonly object[] = [
  Object.prototype,
  Array.prototype,
  Object,
  ...Object.getOwnPropertyNames(Object.prototype).flatMap(
    (name) => (Reflect.get({}, name) as object | null) ?? [],
  ),
];

/** It also cleans up, so that shrinking can tell which inputs are to blame. */
function checkPrototypes(): void {
  for (const shared of SHARED) {
    const keys = Object.keys(shared);
    for (const key of keys) Reflect.deleteProperty(shared, key);
    if (keys.length > 0) throw new Error(`a built-in object gained ${inspect(keys)}`);
  }
}

/** @param onInput Hears of each input before the parser gets it. */
export async function runTarget(
  target: Target,
  { seed, runs, path }: Settings,
  onInput?: (input: string) => void,
): Promise<Result> {
  const counts = { accepted: 0, refused: 0 };
  const all = shrinkingAsText(target.inputs);
  // fast-check's own replay goes on to other inputs when the one at the path passes.
  const inputs = path === undefined ? all : oneOf(await fc.sample(all, { seed, path, numRuns: 1 }));
  const property = fc.property(inputs, async (input) => {
    onInput?.(input);
    try {
      counts[await target.check(input)] += 1;
    } finally {
      checkPrototypes();
    }
  });

  let fault: Fault | undefined;
  const report: fc.Plugin<[string]> = () => ({
    onAllRunsComplete({ counterexample, counterexamplePath, errorInstance }) {
      if (!counterexample) return;
      const cause = errorInstance instanceof Error ? errorInstance.stack : undefined;
      fault = {
        cause: cause ?? inspect(errorInstance),
        input: counterexample[0],
        path: path ?? counterexamplePath,
      };
    },
  });
  const numRuns = path === undefined ? runs : 1;
  await fc.assert(property, { seed, numRuns, plugins: [report], noDefaultPlugins: true });
  return fault ? { fault } : { counts };
}
