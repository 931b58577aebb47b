import { LimitError } from '../errors.ts';
import { SHELL_LIMITS } from '../limits.ts';
import { command, type CommandSpec } from './command.ts';
import { secondsOf } from './interval.ts';
import { quoted } from './quote.ts';

const SLEEP: CommandSpec = {
  operands: 'NUMBER[s|m|h|d]...',
  about: 'Lets simulated time pass.',
  arity: [1, Infinity],
  letters: '',
  others: '',
};

const sleep = command(SLEEP, function* (process, { operands, misuse }) {
  let seconds = 0;
  for (const interval of operands) {
    const more = secondsOf(interval);
    if (more === undefined) throw misuse(`invalid time interval ${quoted(interval)}`);
    seconds += more;
  }
  const limit = SHELL_LIMITS.sleepSeconds;
  if (seconds === Infinity) yield* process.openEnded(process.sleep(Infinity));
  else if (seconds > limit) throw new LimitError('this sleep', limit, 'seconds');
  else yield* process.sleep(Math.round(seconds * 1000));
  return 0;
});

export const PROGRAMS = { sleep };
