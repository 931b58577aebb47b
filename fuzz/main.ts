import { Argument, Command, InvalidArgumentError } from 'commander';
import { complaintAbout } from './harness/report.ts';
import type { Settings } from './harness/run.ts';
import { moduleOf, TARGET_NAMES } from './harness/target.ts';
import { cpuSeconds, runWatched } from './harness/watchdog.ts';

const PATIENCE_SECONDS = 3;

function positive(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a number from 1 to 999999999.');
}

function printRow(name: string, ...cells: readonly (string | number)[]): void {
  console.log(
    name.padEnd(20) + cells.map((cell) => cell.toLocaleString('en').padStart(12)).join(''),
  );
}

async function fuzz(names: readonly string[], settings: Settings): Promise<void> {
  printRow('TARGET', 'ACCEPTED', 'REFUSED', 'CPU-SECONDS');
  for (const name of names.length > 0 ? names : TARGET_NAMES) {
    const start = cpuSeconds();
    const result = await runWatched(moduleOf(name), settings, PATIENCE_SECONDS);
    if ('counts' in result) {
      const { accepted, refused } = result.counts;
      printRow(name, accepted, refused, (cpuSeconds() - start).toFixed(1));
    }
    const complaint = complaintAbout(name, settings, result);
    if (complaint === undefined) continue;
    console.error(`\n${complaint}\n`);
    process.exitCode = 1;
  }
}

await new Command('fuzz')
  .description('Gives our parsers seeded inputs, and fails if one crashes, hangs or changes state.')
  .addArgument(new Argument('[targets...]', 'by default, all').choices(TARGET_NAMES))
  .option('--seed <number>', 'decides the inputs', positive, 1)
  .option('--runs <number>', 'inputs for each target', positive, 100_000)
  .option('--path <path>', 'replays the one input that a failure names')
  .action(fuzz)
  .parseAsync();
