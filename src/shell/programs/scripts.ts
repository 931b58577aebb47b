// Running a file as a script, and the two built-ins that scripts rely on.

import { notModelled, ShellError, ShellExit } from '../shell-error.ts';
import { parseScript } from '../syntax/parse.ts';
import { standardInput } from './inputs.ts';
import type { Invocation, Program, ShellOption } from './program.ts';

const OPTION_NAMES: readonly ShellOption[] = ['errexit', 'nounset', 'pipefail'];
const OPTION_LETTERS = new Map(Object.entries({ e: 'errexit', u: 'nounset' }));
const ADVICE = 'Modelled options: -e, -u, -o pipefail.';

/** Applies leading words such as `-eu`, `+e` and `-o pipefail`, and returns the others. */
function readOptions(name: string, args: readonly string[], options: Set<ShellOption>): string[] {
  const rest = args.toReversed();
  while (/^[-+]./.test(rest.at(-1) ?? '')) {
    const [sign = '', ...letters] = Array.from(rest.pop() ?? '');
    for (const letter of letters) {
      const wanted = letter === 'o' ? rest.pop() : OPTION_LETTERS.get(letter);
      const option = OPTION_NAMES.find((known) => known === wanted);
      if (!option) throw notModelled(`${name} ${sign}${letter} ${wanted ?? ''}`.trim(), ADVICE);
      if (sign === '-') options.add(option);
      else options.delete(option);
    }
  }
  return rest.reverse();
}

function sourceOf(invocation: Invocation, path: string | undefined): string {
  if (path === undefined) return standardInput(invocation);
  const { files } = invocation;
  const text = files.read(path);
  if (text !== undefined) return text;
  throw new ShellError(`bash: ${path}: ${files.readProblem(path)}`, files.list(path) ? 126 : 127);
}

export const bash: Program = {
  usage: 'bash [-eu] FILE',
  run(invocation) {
    const { name, args, err } = invocation;
    const options = new Set<ShellOption>();
    const [path, ...extra] = readOptions(name, args, options);
    if (extra.length > 0) throw notModelled('giving a script arguments', 'Set variables in it.');
    const { script, warnings } = parseScript(sourceOf(invocation, path));
    err(warnings);
    return invocation.runScript(script, options);
  },
};

export const set: Program = {
  usage: 'set [-eu] [-o pipefail]',
  run({ name, args, options }) {
    if (args.length > 0 && readOptions(name, args, options).length === 0) return 0;
    throw notModelled('this use of set', ADVICE);
  },
};

export const exit: Program = {
  usage: 'exit [STATUS]',
  run({ args: [status], lastExit, err }) {
    if (status === undefined) throw new ShellExit(lastExit);
    if (/^-?\d{1,9}$/.test(status)) throw new ShellExit(Number(status) & 255);
    err(`bash: exit: ${status}: numeric argument required\n`);
    throw new ShellExit(2);
  },
};
