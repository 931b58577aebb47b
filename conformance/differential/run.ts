import { availableParallelism } from 'node:os';
import { Limiter } from '../limiter.ts';
import { RECORDED_WITH } from '../kubernetes/release.ts';
import { Sandbox } from '../sandbox/sandbox.ts';
import { writeJson } from '../write-json.ts';
import { generate } from './generate.ts';
import type { SequenceGuest } from './guest.ts';
import { investigate, type Difference, type Finding } from './investigate.ts';
import { keep } from './kept-cases.ts';
import { departs, describeDeparture, type Observation, type RealSide } from './observation.ts';
import { simulate } from './simulate.ts';

const SUMMARY_PATH = 'conformance/recordings/differential-run.json';

export interface DiffOptions {
  readonly sequences: number;
  readonly steps: number;
  readonly seed: string;
  readonly parallel: number;
}

interface SequenceResult {
  readonly sequence: string;
  readonly steps: number;
  readonly verdict: Finding['verdict'];
  /** The paths of its shrunk differences. */
  readonly cases: readonly string[];
}

/** Gives each run a namespace of its own, and lets only so many go on at once. */
function realSide(sandbox: Sandbox<SequenceGuest>, parallel: number): RealSide {
  const limit = new Limiter(parallel);
  let runs = 0;
  return async function* (commands): AsyncGenerator<Observation> {
    await limit.acquire();
    runs += 1;
    const namespace = `run-${runs}`;
    try {
      for (const command of commands) yield await sandbox.call('step', { namespace, command });
    } finally {
      limit.release();
    }
  };
}

/** Keeps the shrunk case, prints it, and returns its path. */
async function report(
  sequence: string,
  { isRace, commands, outcomes }: Difference,
): Promise<string> {
  const foundAs = isRace ? 'race' : 'fault';
  const path = keep({
    version: 1,
    recordedWith: RECORDED_WITH,
    sequence,
    foundAs,
    commands,
    outcomes,
  });
  const expected = await simulate(commands);
  const lines = commands.map((command) => `$ ${command}`);
  for (const { runs, trace } of outcomes) {
    const how = departs(trace, expected) ? describeDeparture(trace, expected) : 'as simulated';
    lines.push(`${runs} real run(s) ${how}`);
  }
  console.log(`${path}\n${lines.join('\n').replace(/^/gm, '    ')}\n`);
  return path;
}

/** Runs random sequences on both sides. Resolves to whether every difference is explained. */
export async function runDifferential(options: DiffOptions): Promise<boolean> {
  const { sequences, steps, seed, parallel } = options;
  const began = Date.now();
  const sandbox = new Sandbox<SequenceGuest>(new URL('guest.ts', import.meta.url));
  const sides = { real: realSide(sandbox, parallel), simulated: simulate };
  const limit = new Limiter(parallel);

  const runSequence = async (sequence: string): Promise<SequenceResult> => {
    const moves = generate(sequence, steps);
    const { verdict, differences } = await investigate(sides, moves);
    console.log(`sequence ${sequence}: ${verdict}`);
    // Differences at several steps often shrink to one case.
    const distinct = new Map(differences.map((found) => [found.commands.join('\n'), found]));
    const cases = await Array.fromAsync(distinct.values(), (difference) =>
      report(sequence, difference),
    );
    return { sequence, steps: moves.flat().length, verdict, cases };
  };
  const seeds = Array.from({ length: sequences }, (_, index) => `${seed}/${index + 1}`);
  const results = await Promise.all(
    seeds.map((sequence) => limit.run(() => runSequence(sequence))),
  ).finally(() => sandbox.close());

  const count = (verdict: Finding['verdict']): number =>
    results.filter((result) => result.verdict === verdict).length;
  const figures = {
    sequences,
    steps: results.reduce((sum, result) => sum + result.steps, 0),
    agreed: count('agreed'),
    races: count('race'),
    unexplained: count('unexplained'),
    seconds: Math.round((Date.now() - began) / 1000),
    cores: availableParallelism(),
  };
  writeJson(SUMMARY_PATH, {
    version: 1,
    recordedWith: RECORDED_WITH,
    command: `npm run conformance -- diff --sequences ${sequences} --steps ${steps} --seed ${seed}`,
    ...figures,
    differing: results.filter(({ verdict }) => verdict !== 'agreed'),
  });
  console.table(figures);
  return figures.unexplained === 0;
}
