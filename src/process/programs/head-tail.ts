import { ProgramError } from '../errors.ts';
import type { Main } from '../program.ts';
import type { Reader } from '../reader.ts';
import type { Task } from '../task.ts';
import { streamEachInput } from './inputs.ts';
import { parseOptions } from './options.ts';

type Copy = (reader: Reader, out: (text: string) => void, count: number, sign: string) => Task;

function lineCutter(name: string, others: string, copy: Copy): Main {
  const spec = { letters: 'n:', names: { lines: 'n' }, others, usageExit: 1 };
  return function* (process) {
    const args = process.args.map((argument, at) =>
      at === 0 ? argument.replace(/^-(?=\d+$)/, '-n') : argument,
    );
    const { given, operands } = parseOptions(name, args, spec);
    const count = given.get('n')?.at(-1) ?? '10';
    const [, sign = '', digits] = /^([+-]?)(\d+)$/.exec(count) ?? [];
    if (!digits) throw new ProgramError(`${name}: invalid number of lines: '${count}'`, 1);

    let gap = '';
    function* copyOne(reader: Reader, path: string): Task {
      const title = path === '-' ? 'standard input' : path;
      if (operands.length > 1) process.out(`${gap}==> ${title} <==\n`);
      gap = '\n';
      yield* copy(reader, process.out, Number(digits), sign);
    }
    const describe = (path: string): string => `cannot open '${path}' for reading`;
    return (yield* streamEachInput(process, operands, copyOne, describe)) ? 0 : 1;
  };
}

export const head = lineCutter('head', 'cqvz', function* (reader, out, count, sign) {
  if (sign === '-') {
    const lines = (yield* reader.all()).split(/(?<=\n)/);
    out(lines.slice(0, Math.max(0, lines.length - count)).join(''));
    return;
  }
  for (let copied = 0; copied < count; copied++) {
    const line = yield* reader.line();
    if (line === undefined) return;
    out(line);
  }
});

export const tail = lineCutter('tail', 'cfFqsvz', function* (reader, out, count, sign) {
  const lines = (yield* reader.all()).split(/(?<=\n)/);
  out(lines.slice(Math.max(0, sign === '+' ? count - 1 : lines.length - count)).join(''));
});
