/** Sets the scene, and returns the part that is timed. */
export type Scenario = () => () => void;

const WARM_UP_RUNS = 2;
const RUNS = 9;

/**
 * Milliseconds of processor time so far, which other work on the machine disturbs far less than it
 * does the clock. The compiler's and the garbage collector's threads count too.
 */
export function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function median(values: number[]): number {
  return values.toSorted((left, right) => left - right)[Math.floor(values.length / 2)] ?? NaN;
}

function measureOnce(scenario: Scenario): number {
  const run = scenario();
  const start = processorTime();
  run();
  return processorTime() - start;
}

/** The median milliseconds of two scenarios. They take turns, so that both meet the same load. */
export function measurePair(first: Scenario, second: Scenario): [number, number] {
  const rounds = Array.from(
    { length: WARM_UP_RUNS + RUNS },
    () => [measureOnce(first), measureOnce(second)] as const,
  ).slice(WARM_UP_RUNS);
  return [median(rounds.map(([taken]) => taken)), median(rounds.map(([, taken]) => taken))];
}

/** A figure counts only if the work was really done. */
export function expectCount(what: string, found: number | undefined, wanted: number): void {
  if (found !== wanted) throw new Error(`Expected ${wanted} ${what}, found ${found ?? 0}.`);
}
