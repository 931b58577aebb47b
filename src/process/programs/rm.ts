import { ProgramError } from '../errors.ts';
import { parseOptions } from './options.ts';
import type { Process } from '../process.ts';

const OPTIONS = { letters: 'f', names: { force: 'f' }, others: 'diIrRv', usageExit: 1 };

export function rm({ args, files, err }: Process): number {
  const { given, operands } = parseOptions('rm', args, OPTIONS);
  if (operands.length === 0 && !given.has('f')) {
    throw new ProgramError("rm: missing operand\nTry 'rm --help' for more information.", 1);
  }
  let exit = 0;
  for (const path of operands) {
    if (files.read(path) !== undefined) {
      files.remove(path);
    } else if (files.list(path) ?? !given.has('f')) {
      err(`rm: cannot remove '${path}': ${files.readProblem(path)}\n`);
      exit = 1;
    }
  }
  return exit;
}
