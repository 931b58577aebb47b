// `npm run bench:audit [-- PODS]`: audits a dump of that many Pods, and one a tenth of the size.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { PODS_PER_APP, STRAY_EVERY } from './audit/cluster.ts';
import type { Cost } from './audit/cost.ts';
import { parseSeconds, writeDump, type Format } from './audit/dumps.ts';
import { median } from './engine/measure.ts';

const MOST_PODS = 150_000;
const RATIO_TARGET = 3;
const MEMORY_TARGET_MB = 1000;
const GROWTH_TARGET = 12;
/** One run of the same audit can take a quarter longer than the next. */
const RUNS = { json: 3, yaml: 1 };

function auditOnce(path: string): Cost {
  const script = join(import.meta.dirname, 'audit/measure.ts');
  return JSON.parse(execFileSync(process.execPath, [script, path], { encoding: 'utf8' })) as Cost;
}

async function measure(format: Format, apps: number): Promise<Omit<Cost, 'findings'>> {
  const folder = mkdtempSync(join(tmpdir(), 'matchbook-bench-'));
  try {
    const path = join(folder, `dump.${format}`);
    await writeDump(path, format, apps);
    const runs = Array.from({ length: RUNS[format] }, () => auditOnce(path));
    if (runs.some(({ findings }) => findings !== Math.ceil(apps / STRAY_EVERY))) {
      throw new Error('The audit did not give one finding for each stray.');
    }
    const cost = {
      seconds: median(runs.map(({ seconds }) => seconds)),
      megabytes: Math.max(...runs.map(({ megabytes }) => megabytes)),
    };
    const size = `${apps * PODS_PER_APP} Pods, ${(statSync(path).size / 1e6).toFixed(0)} MB`;
    console.log(
      `${format}, ${size}: ${cost.seconds.toFixed(2)} s, ${cost.megabytes.toFixed(0)} MB`,
    );
    return cost;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function judge(what: string, figure: number, most: number): void {
  const verdict = figure <= most ? 'met' : 'missed';
  console.log(`  ${what}: ${figure.toFixed(1)} (at most ${most}: ${verdict})`);
}

const pods = Number(process.argv[2] ?? MOST_PODS);
if (!(pods >= 10 * PODS_PER_APP)) throw new Error(`Give at least ${10 * PODS_PER_APP} Pods.`);
const tenth = Math.round(pods / PODS_PER_APP / 10);

console.log(
  `CPU time and peak memory, on Node ${process.version} and ${cpus()[0]?.model ?? '?'}\n`,
);
for (const format of ['json', 'yaml'] as const) {
  const small = await measure(format, tenth);
  const large = await measure(format, tenth * 10);
  judge('cost of ten times the Pods', large.seconds / small.seconds, GROWTH_TARGET);
  judge('memory in MB', large.megabytes, MEMORY_TARGET_MB);
  if (format !== 'json') continue;
  const parsings: number[] = [];
  while (parsings.length < RUNS.json) parsings.push(await parseSeconds(tenth * 10));
  const parsing = median(parsings);
  judge(`times JSON.parse alone (${parsing.toFixed(2)} s)`, large.seconds / parsing, RATIO_TARGET);
}
