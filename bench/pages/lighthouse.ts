import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { z } from 'zod';

const CLI = new URL('lighthouse/node_modules/lighthouse/cli/index.js', import.meta.url);

export const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'] as const;

export type Scores = Record<(typeof CATEGORIES)[number], number>;

const BROWSER_FLAGS = [
  '--headless',
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  // Chromium refuses to start as root without it.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

const reportSchema = z.object({
  environment: z.object({ benchmarkIndex: z.number() }),
  categories: z.record(z.enum(CATEGORIES), z.object({ score: z.number() })),
  audits: z.object({ 'cumulative-layout-shift': z.object({ numericValue: z.number() }) }),
});

export interface LighthouseRun {
  readonly scores: Scores;
  readonly shift: number;
  /** Lighthouse's rating of this machine. It slows any machine alike, so a weak one scores less. */
  readonly machineSpeed: number;
}

/** One run with Lighthouse's defaults, which are a slow phone on a slow network. */
export async function runLighthouse(address: string): Promise<LighthouseRun> {
  const args = [
    fileURLToPath(CLI),
    address,
    '--quiet',
    '--output=json',
    '--no-enable-error-reporting',
    '--disable-full-page-screenshot',
    `--only-categories=${CATEGORIES.join()}`,
    `--chrome-flags=${BROWSER_FLAGS.join(' ')}`,
  ];
  const { stdout } = await promisify(execFile)(process.execPath, args, { maxBuffer: Infinity });
  const { categories, audits, environment } = reportSchema.parse(JSON.parse(stdout));
  const scores = CATEGORIES.map((name) => [name, Math.round(categories[name].score * 100)]);
  return {
    scores: Object.fromEntries(scores) as Scores,
    shift: audits['cumulative-layout-shift'].numericValue,
    machineSpeed: environment.benchmarkIndex,
  };
}
