import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { isDeepStrictEqual } from 'node:util';
import type { Output } from '../../src/course/recordings/recording.ts';
import { Random } from '../differential/random.ts';
import { shrink } from '../differential/shrink.ts';
import { Limiter } from '../limiter.ts';
import { Sandbox } from '../sandbox/sandbox.ts';
import { writeJson } from '../write-json.ts';
import { generateLines, scriptOf } from './grammar.ts';
import type { BashGuest } from './guest.ts';
import { comparable, simulate } from './trial.ts';

const RECORDING_PATH = 'conformance/recordings/bash.json';
/** Scripts that we wrote, with a line of `####` before each. */
const WRITTEN_PATH = new URL('scripts.txt', import.meta.url);
/** This many random scripts are kept for the unit tests. */
const KEPT = 60;

export interface BashOptions {
  readonly scripts: number;
  readonly seed: string;
}

interface Trial {
  readonly script: string;
  readonly real: Output;
  readonly simulated: Output;
  readonly agrees: boolean;
}

function report(name: string, { script, real, simulated }: Trial): void {
  console.log(`${name} differs:\n${script.replace(/^(?=.)/gm, '    ')}`);
  for (const part of ['stdout', 'stderr', 'exit'] as const) {
    if (comparable(real)[part] === comparable(simulated)[part]) continue;
    console.log(`  ${part} of bash: ${JSON.stringify(real[part])}`);
    console.log(`  ${part} of ours: ${JSON.stringify(simulated[part])}\n`);
  }
}

/** Runs our own scripts and random ones in real bash and in ours. Resolves to whether all agree. */
export async function runBashScripts({ scripts, seed }: BashOptions): Promise<boolean> {
  const sandbox = new Sandbox<BashGuest>(new URL('guest.ts', import.meta.url));
  const limit = new Limiter(availableParallelism());

  function attempt(script: string): Promise<Trial> {
    return limit.run(async () => {
      const [real, simulated] = [await sandbox.call('run', script), await simulate(script)];
      const agrees = isDeepStrictEqual(comparable(real), comparable(simulated));
      return { script, real, simulated, agrees };
    });
  }

  async function attemptRandom(_: unknown, index: number): Promise<Trial> {
    const name = `${seed}/${index + 1}`;
    const lines = generateLines(new Random(name));
    const trial = await attempt(scriptOf(lines));
    if (trial.agrees) return trial;
    // Shrinking never drops the last item.
    const fewest = await shrink([...lines, ''], async (candidate) =>
      (await attempt(scriptOf(candidate))).agrees ? undefined : candidate,
    );
    report(`script ${name}`, await attempt(scriptOf(fewest)));
    return trial;
  }

  try {
    const texts = readFileSync(WRITTEN_PATH, 'utf8')
      .split(/^####\n/m)
      .filter(Boolean);
    const written = await Promise.all(texts.map(attempt));
    for (const trial of written) if (!trial.agrees) report('a written script', trial);
    const random = await Promise.all(Array.from({ length: scripts }, attemptRandom));

    const { stdout: version } = await sandbox.call('run', 'echo -n "${BASH_VERSION%%(*}"');
    const figures = { scripts, agreed: random.filter(({ agrees }) => agrees).length };
    const kept = [...written, ...random.filter(({ agrees }) => agrees).slice(0, KEPT)];
    writeJson(RECORDING_PATH, {
      version: 1,
      recordedWith: `bash ${version}`,
      command: `npm run conformance -- bash --scripts ${scripts} --seed ${seed}`,
      ...figures,
      cases: kept.map(({ script, real }) => ({ script, ...real })),
    });
    console.log(figures);
    return [...written, ...random].every(({ agrees }) => agrees);
  } finally {
    await sandbox.close();
  }
}
