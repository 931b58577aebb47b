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
  categories: z.record(z.enum(CATEGORIES), z.object({ score: z.number() })),
  audits: z.object({ 'cumulative-layout-shift': z.object({ numericValue: z.number() }) }),
});

/** One run with Lighthouse's defaults, which are a slow phone on a slow network. */
export async function runLighthouse(address: string): Promise<{ scores: Scores; shift: number }> {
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
  const { categories, audits } = reportSchema.parse(JSON.parse(stdout));
  const scores = CATEGORIES.map((name) => [name, Math.round(categories[name].score * 100)]);
  return {
    scores: Object.fromEntries(scores) as Scores,
    shift: audits['cumulative-layout-shift'].numericValue,
  };
}
