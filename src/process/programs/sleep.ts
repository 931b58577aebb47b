import { LimitError, ProgramError } from '../errors.ts';
import { SHELL_LIMITS } from '../limits.ts';
import type { Process } from '../process.ts';
import type { Task } from '../task.ts';
import { parseOptions } from './options.ts';

const OPTIONS = { letters: '', others: '', usageExit: 1 };
const UNIT_SECONDS = new Map(Object.entries({ '': 1, s: 1, m: 60, h: 3600, d: 86_400 }));

function misuse(cause: string): ProgramError {
  return new ProgramError(`sleep: ${cause}\nTry 'sleep --help' for more information.`, 1);
}

function secondsOf(interval: string): number {
  if (/^inf(?:inity)?$/i.test(interval)) return Infinity;
  const [, amount, unit = ''] =
    /^((?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?)([smhd]?)$/.exec(interval) ?? [];
  if (amount === undefined) throw misuse(`invalid time interval '${interval}'`);
  return Number(amount) * (UNIT_SECONDS.get(unit) ?? 1);
}

export function* sleep(process: Process): Task<number> {
  const { operands } = parseOptions('sleep', process.args, OPTIONS);
  if (operands.length === 0) throw misuse('missing operand');
  const seconds = operands.reduce((sum, interval) => sum + secondsOf(interval), 0);
  const limit = SHELL_LIMITS.sleepSeconds;
  if (seconds === Infinity) yield* process.openEnded(process.sleep(Infinity));
  else if (seconds > limit) throw new LimitError('this sleep', limit, 'seconds');
  else yield* process.sleep(Math.round(seconds * 1000));
  return 0;
}
