import { command, type CommandSpec } from '../command.ts';
import { BATCH_LENGTH } from '../inputs.ts';

const YES: CommandSpec = {
  operands: '[TEXT]...',
  about: 'Prints a line again and again.',
  letters: '',
  others: '',
};

export const yes = command(YES, function* (process, { operands }) {
  const line = `${operands.length > 0 ? operands.join(' ') : 'y'}\n`;
  const batch = line.repeat(Math.ceil(BATCH_LENGTH / line.length));
  for (;;) {
    process.out(batch);
    yield* process.pace();
  }
});
