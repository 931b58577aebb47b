import { notModelled } from '../errors.ts';
import { forEachInput, joinLines, linesOf } from './inputs.ts';
import { parseOptions } from './options.ts';
import type { Process } from '../process.ts';
import type { Task } from '../task.ts';

const OPTIONS = {
  letters: 'cdu',
  names: { count: 'c', repeated: 'd', unique: 'u' },
  others: 'Dfiswz',
  usageExit: 1,
};
const COUNT_WIDTH = 7;

function runsOf(lines: readonly string[]): { line: string; count: number }[] {
  const runs: { line: string; count: number }[] = [];
  for (const line of lines) {
    const last = runs.at(-1);
    if (last?.line === line) last.count += 1;
    else runs.push({ line, count: 1 });
  }
  return runs;
}

export function* uniq(process: Process): Task<number> {
  const { given, operands } = parseOptions('uniq', process.args, OPTIONS);
  if (operands.length > 1) throw notModelled('uniq with an output file', 'Use > instead.');
  const wasRead = yield* forEachInput(process, operands, ({ text }) => {
    const lines = runsOf(linesOf(text))
      .filter(({ count }) => !given.has(count > 1 ? 'u' : 'd'))
      .map(({ line, count }) =>
        given.has('c') ? `${String(count).padStart(COUNT_WIDTH)} ${line}` : line,
      );
    process.out(joinLines(lines));
  });
  return wasRead ? 0 : 1;
}
