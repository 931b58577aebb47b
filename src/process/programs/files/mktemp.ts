import { ProgramError } from '../../errors.ts';
import { command, type CommandSpec } from '../command.ts';
import { quoted } from '../quote.ts';
import { joinPath, spendOnPath } from '../walk.ts';
import { creationProblem } from './status.ts';

const MKTEMP: CommandSpec = {
  operands: '[TEMPLATE]',
  about: 'Makes a file, or with -d a folder, that has a new name, and prints its path.',
  letters: 'dp:qtu',
  names: { directory: 'd', quiet: 'q', 'dry-run': 'u' },
  longOnly: ['suffix:', 'tmpdir::'],
  others: '',
};
const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';
/** Park and Miller's generator. */
const [MULTIPLIER, MODULUS] = [48_271, 2 ** 31 - 1];

/** The letters follow from the seed, so that a replay gives the same names. */
function letterSource(seed: number): () => string {
  let state = seed;
  return () => {
    state = (state * MULTIPLIER) % MODULUS;
    return LETTERS.charAt(state % LETTERS.length);
  };
}

export const mktemp = command(MKTEMP, (process, { given, operands, latest, value, misuse }) => {
  const { files, env } = process;
  if (operands.length > 1) throw misuse('too many templates');
  const template = (operands[0] ?? 'tmp.XXXXXXXXXX') + (value('suffix') ?? '');
  const end = (operands[0] ?? 'tmp.XXXXXXXXXX').lastIndexOf('X') + 1;
  let start = end;
  while (template[start - 1] === 'X') start -= 1;
  if (end - start < 3)
    throw new ProgramError(`mktemp: too few X's in template ${quoted(template)}`, 1);

  const usesFolder = operands.length === 0 || latest('p', 't', 'tmpdir');
  const folder = value('p') || value('tmpdir') || env.get('TMPDIR') || '/tmp';
  const pathOf = (name: string): string => (usesFolder ? joinPath(folder, name) : name);
  const nextLetter = letterSource(process.pid);
  let path: string;
  do {
    path = pathOf(
      template.slice(0, start) +
        template.slice(start, end).replace(/X/g, nextLetter) +
        template.slice(end),
    );
    spendOnPath(process, path);
  } while (files.kindOf(path));

  if (!given.has('u')) {
    const problem = creationProblem(process, path);
    if (problem && given.has('q')) return 1;
    if (problem) {
      const kind = given.has('d') ? 'directory' : 'file';
      throw new ProgramError(
        `mktemp: failed to create ${kind} via template ${quoted(pathOf(template))}: ${problem}`,
        1,
      );
    }
    if (given.has('d')) files.makeFolder(path);
    else files.write(path, '');
    files.change(path, { mode: given.has('d') ? 0o700 : 0o600 });
  }
  process.out(`${path}\n`);
  return 0;
});
