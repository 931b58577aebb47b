import { forEachInput } from './inputs.ts';
import { parseOptions } from './options.ts';
import type { Process } from '../process.ts';
import type { Task } from '../task.ts';

const OPTIONS = { letters: 'n', names: { number: 'n' }, others: 'AbeEstTuv', usageExit: 1 };

export function* cat(process: Process): Task<number> {
  const { given, operands } = parseOptions('cat', process.args, OPTIONS);
  let count = 0;
  const numbered = (line: string): string => `${String(++count).padStart(6)}\t${line}`;
  const allRead = yield* forEachInput(process, operands, ({ text }) => {
    process.out(given.has('n') ? text.replace(/[^\n]*\n|[^\n]+/g, numbered) : text);
  });
  return allRead ? 0 : 1;
}
