import { forEachInput, type Input } from './inputs.ts';
import { parseOptions } from './options.ts';
import type { Process } from '../process.ts';
import type { Task } from '../task.ts';

const OPTIONS = {
  letters: 'lwmc',
  names: { lines: 'l', words: 'w', chars: 'm', bytes: 'c' },
  others: 'L',
  usageExit: 1,
};
/** GNU's wc cannot know the size of a pipe, so it leaves this much room. */
const PIPE_WIDTH = 7;

const COUNTERS = {
  l: (text: string) => text.split('\n').length - 1,
  w: (text: string) => text.match(/\S+/g)?.length ?? 0,
  m: (text: string) => Array.from(text).length,
  c: (text: string) => new TextEncoder().encode(text).length,
};

function columnWidth(inputs: readonly Input[]): number {
  const bytes = inputs.reduce((sum, { text }) => sum + COUNTERS.c(text), 0);
  return Math.max(String(bytes).length, inputs.some(({ path }) => path === '-') ? PIPE_WIDTH : 1);
}

export function* wc(process: Process): Task<number> {
  const { given, operands } = parseOptions('wc', process.args, OPTIONS);
  const counters = Object.entries(COUNTERS)
    .filter(([letter]) => (given.size > 0 ? given.has(letter) : letter !== 'm'))
    .map(([, count]) => count);
  const inputs: Input[] = [];
  const allRead = yield* forEachInput(process, operands, (input) => inputs.push(input));
  const width = counters.length === 1 && operands.length <= 1 ? 1 : columnWidth(inputs);

  function print(counted: readonly Input[], title: string): void {
    const totals = counters.map((count) => counted.reduce((sum, { text }) => sum + count(text), 0));
    const cells = totals.map((total) => String(total).padStart(width));
    process.out(`${cells.concat(operands.length > 0 ? title : []).join(' ')}\n`);
  }

  for (const input of inputs) print([input], input.path);
  if (operands.length > 1) print(inputs, 'total');
  return allRead ? 0 : 1;
}
