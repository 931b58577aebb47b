import { WORK_COSTS } from '../../limits.ts';
import { command, type CommandSpec } from '../command.ts';
import { filterLines, forEachInput, LINE_COST } from '../inputs.ts';
import { quotedIfNeeded, quotedName } from '../quote.ts';

const TAC: CommandSpec = {
  operands: '[FILE]...',
  about: 'Prints the lines of each file, the last one first.',
  letters: '',
  others: 'brs',
};
const REV: CommandSpec = {
  operands: '[FILE]...',
  about: 'Prints each line backwards.',
  letters: '',
  others: 'hV',
};

export const tac = command(TAC, function* (process, { operands }) {
  const describe = (path: string, isFolder: boolean): string =>
    isFolder
      ? `${quotedIfNeeded(path)}: read error`
      : `failed to open ${quotedName(path)} for reading`;
  function print({ text }: { text: string }): void {
    const lines = text.split(/(?<=\n)/);
    process.spend(lines.length * LINE_COST);
    process.out(lines.reverse().join(''));
  }
  return (yield* forEachInput(process, operands, print, describe)) ? 0 : 1;
});

export const rev = command(REV, (process, { operands }) => {
  function reversed(line: string, ending: string): string {
    process.spend(line.length * WORK_COSTS.character);
    return Array.from(line).reverse().join('') + ending;
  }
  return filterLines(process, operands, reversed, (path) => `cannot open ${path}`);
});
