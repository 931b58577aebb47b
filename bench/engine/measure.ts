/** Sets the scene, and returns the part that is timed. */
export type Scenario = () => () => void;

const WARM_UP_ROUNDS = 1;
const ROUNDS = 5;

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

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The mean milliseconds of some runs, so that each bears its share of collecting garbage. */
export function meanTime(scenario: Scenario, runs: number): number {
  let total = 0;
  for (let count = 0; count < runs; count += 1) {
    const run = scenario();
    const start = processorTime();
    run();
    total += processorTime() - start;
  }
  return total / runs;
}

/** The medians of two measurements. They take turns, so that both meet the same load. */
export function measurePair(first: () => number, second: () => number): [number, number] {
  const rounds = Array.from(
    { length: WARM_UP_ROUNDS + ROUNDS },
    () => [first(), second()] as const,
  ).slice(WARM_UP_ROUNDS);
  return [median(rounds.map(([taken]) => taken)), median(rounds.map(([, taken]) => taken))];
}

/** A figure counts only if the work was really done. */
export function expectCount(what: string, found: number | undefined, wanted: number): void {
  if (found !== wanted) throw new Error(`Expected ${wanted} ${what}, found ${found ?? 0}.`);
}
