import { command, type CommandSpec } from '../command.ts';
import { joinLines } from '../inputs.ts';
import { quoted } from '../quote.ts';
import { baseName, folderName } from '../walk.ts';

const BASENAME: CommandSpec = {
  operands: 'PATH [SUFFIX]',
  about: 'Prints the last name in a path.',
  arity: [1, Infinity],
  letters: 'as:',
  names: { multiple: 'a', suffix: 's' },
  others: 'z',
  stopsAtOperand: true,
};
const DIRNAME: CommandSpec = {
  operands: 'PATH...',
  about: 'Prints a path without its last name.',
  arity: [1, Infinity],
  letters: '',
  others: 'z',
};

export const basename = command(BASENAME, ({ out }, { operands, latest, value, misuse }) => {
  const takesMany = latest('a', 's');
  if (!takesMany && operands[2] !== undefined) throw misuse(`extra operand ${quoted(operands[2])}`);
  const suffix = (takesMany ? value('s') : operands[1]) ?? '';
  const shorten = (name: string): string =>
    name !== suffix && name.endsWith(suffix) ? name.slice(0, name.length - suffix.length) : name;
  out(joinLines((takesMany ? operands : operands.slice(0, 1)).map(baseName).map(shorten)));
  return 0;
});

export const dirname = command(DIRNAME, ({ out }, { operands }) => {
  out(joinLines(operands.map(folderName)));
  return 0;
});
