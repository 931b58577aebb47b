import { notModelled, ProgramError } from '../../errors.ts';
import { WORK_COSTS } from '../../limits.ts';
import type { Process } from '../../process.ts';
import { command, type CommandSpec } from '../command.ts';
import { formatDate } from '../dates/format.ts';
import { checkTimeZone, parseDate } from '../dates/parse.ts';
import type { Options } from '../options.ts';
import { quoted, quotedIfNeeded } from '../quote.ts';

const DATE: CommandSpec = {
  operands: '[+FORMAT]',
  about: 'Prints the simulated time, or the one given with -d, in UTC.',
  arity: [0, 1],
  letters: 'd:I::r:Ru',
  names: { date: 'd', 'iso-8601': 'I', reference: 'r', 'rfc-email': 'R', utc: 'u', universal: 'u' },
  longOnly: ['rfc-3339:'],
  others: 'fs',
};
const ISO_8601 = {
  hours: '%FT%H%:z',
  minutes: '%FT%R%:z',
  date: '%F',
  seconds: '%FT%T%:z',
  ns: '%FT%T,%N%:z',
};
const RFC_3339 = { date: '%F', seconds: '%F %T%:z', ns: '%F %T.%N%:z' };

function formatsOf({ given, operands, misuse }: Options): string[] {
  function choose(formats: Record<string, string>, option: string, written: string): string {
    const found = Object.entries(formats).find(([name]) => name.startsWith(written || 'date'));
    if (found) return found[1];
    const valid = Object.keys(formats).map((name) => `\n  - '${name}'`);
    throw misuse(
      `invalid argument ${quoted(written)} for '--${option}'\nValid arguments are:${valid.join('')}`,
    );
  }
  return [
    ...(given.get('I') ?? []).map((written) => choose(ISO_8601, 'iso-8601', written)),
    ...(given.get('rfc-3339') ?? []).map((written) => choose(RFC_3339, 'rfc-3339', written)),
    ...(given.has('R') ? ['%a, %d %b %Y %T %z'] : []),
    ...operands.map((operand) => operand.slice(1)),
  ];
}

function timeOf({ files, now }: Process, { value, misuse }: Options): number {
  const [written, path] = [value('d'), value('r')];
  if (path !== undefined) {
    if (written !== undefined)
      throw misuse('the options to specify dates for printing are mutually exclusive');
    const status = files.status(path);
    if (status) return status.modifiedAt;
    throw new ProgramError(`date: ${quotedIfNeeded(path)}: ${files.readProblem(path)}`, 1);
  }
  const time = written === undefined ? now : parseDate(written, now);
  if (time === undefined) throw new ProgramError(`date: invalid date ${quoted(written ?? '')}`, 1);
  return time;
}

export const date = command(DATE, (process, options) => {
  const { given, operands, latest, misuse } = options;
  const [operand = '+'] = operands;
  if (!operand.startsWith('+')) {
    if (latest('d', 'r')) {
      throw misuse(
        `the argument ${quoted(operand)} lacks a leading '+';\nwhen using an option to specify date(s), any non-option\nargument must be a format string beginning with '+'`,
      );
    }
    if (/^\d{8}/.test(operand)) throw notModelled('setting the date', 'sleep lets time pass.');
    throw new ProgramError(`date: invalid date ${quoted(operand)}`, 1);
  }
  const [format = '%a %b %e %T %Z %Y', another] = formatsOf(options);
  if (another !== undefined) throw new ProgramError('date: multiple output formats specified', 1);
  if (!given.has('u')) checkTimeZone(process.env);
  process.spend(process.args.join('').length * WORK_COSTS.item);
  process.out(`${formatDate(format, timeOf(process, options))}\n`);
  return 0;
});
