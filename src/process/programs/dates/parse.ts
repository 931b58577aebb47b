// The common forms of GNU's `date -d`. It knows many more, so what we cannot read is not "invalid".

import { notModelled } from '../../errors.ts';
import { Scanner } from '../scanner.ts';
import { DAY, MONTHS, WEEKDAYS } from './format.ts';

const UNITS = new Map(
  Object.entries({
    sec: 1000,
    second: 1000,
    min: 60_000,
    minute: 60_000,
    hour: 3_600_000,
    day: DAY,
    week: 7 * DAY,
    fortnight: 14 * DAY,
  }),
);
const NAMED_COUNTS = new Map(Object.entries({ last: -1, this: 0, next: 1 }));
const NAMED_DAYS = new Map(Object.entries({ yesterday: -1, now: 0, today: 0, tomorrow: 1 }));
const LAST_YEAR = 9999;
const ADVICE =
  'Use @SECONDS, a date such as 2026-01-31T12:00:00Z, or an offset such as "2 hours ago".';

/** Whole, or by its first three letters. */
function anyName(names: readonly string[]): string {
  return names
    .map((name) => `${name}|${name.slice(0, 3)}`)
    .join('|')
    .toLowerCase();
}

const MONTH = `(${anyName(MONTHS)})`;
const FORMS = {
  isoDay: /(\d{4})([-/])(\d\d?)\2(\d\d?)(?:t(?=\d)|\b)/y,
  dayFirst: new RegExp(`(\\d\\d?) ${MONTH} (\\d{4})\\b`, 'y'),
  monthFirst: new RegExp(`${MONTH} (\\d\\d?)\\b(?!:)(?:,? (\\d{4})\\b)?`, 'y'),
  weekday: new RegExp(`(?:${anyName(WEEKDAYS)}),? (?=\\d\\d? ${MONTH}|${MONTH} \\d)`, 'y'),
  // As in GNU's, a signed number after a time is its zone, even when a unit follows.
  clock: /(\d\d?):(\d\d)(?::(\d\d)([.,]\d+)?)?(?: ?([-+])(\d\d?)(?::?(\d\d))?\b)?/y,
  utc: /(?:z|utc|gmt)\b(?![-+])(?: (\d{4})$)?/y,
  offset: new RegExp(
    `(?:([-+]? ?\\d+) ?|(last|this|next) )?(year|month|${[...UNITS.keys()].join('|')})s?\\b( ago\\b)?`,
    'y',
  ),
  namedDay: /(yesterday|now|today|tomorrow)\b/y,
};

interface Parts {
  day?: [year: number, month: number, day: number];
  clock?: [hour: number, minute: number, second: number];
  months: number;
  milliseconds: number;
  isInvalid?: boolean;
}

function monthNumber(name = ''): number {
  return MONTHS.findIndex((month) => month.toLowerCase().startsWith(name)) + 1;
}

/** Adds the next item to the parts, and tells whether there was one. */
function readItem(scanner: Scanner, parts: Parts, thisYear: number): boolean {
  function read(form: RegExp, use: (groups: (string | undefined)[]) => void): boolean {
    form.lastIndex = scanner.position;
    const found = form.exec(scanner.source);
    if (!found) return false;
    scanner.position = form.lastIndex;
    use(found.slice(1));
    return true;
  }
  function setDay(year: string | undefined, month: number, day: string | undefined): void {
    parts.isInvalid ||= parts.day !== undefined;
    parts.day = [Number(year ?? thisYear), month, Number(day)];
  }
  return (
    read(FORMS.isoDay, ([year, , month, day]) => setDay(year, Number(month), day)) ||
    read(FORMS.dayFirst, ([day, month, year]) => setDay(year, monthNumber(month), day)) ||
    read(FORMS.monthFirst, ([month, day, year]) => setDay(year, monthNumber(month), day)) ||
    read(FORMS.weekday, () => undefined) ||
    read(
      FORMS.clock,
      ([hour, minute, second = '0', fraction = '', sign, zoneHours = '0', zoneMinutes = '0']) => {
        const zone = Number(zoneHours) * 60 + Number(zoneMinutes);
        parts.isInvalid ||= parts.clock !== undefined || zone > 24 * 60;
        parts.clock = [Number(hour), Number(minute), Number(second)];
        parts.milliseconds +=
          Number(fraction.slice(1, 4).padEnd(3, '0')) + (sign === '-' ? zone : -zone) * 60_000;
      },
    ) ||
    read(FORMS.utc, ([year]) => {
      if (year && parts.day) parts.day[0] = Number(year);
      else parts.isInvalid ||= year !== undefined;
    }) ||
    read(FORMS.offset, ([digits, word = 'next', unit = '', ago]) => {
      const count = Number(digits?.replace(' ', '') ?? NAMED_COUNTS.get(word)) * (ago ? -1 : 1);
      const length = UNITS.get(unit);
      if (length) parts.milliseconds += count * length;
      else parts.months += count * (unit === 'year' ? 12 : 1);
    }) ||
    read(FORMS.namedDay, ([word = '']) => (parts.milliseconds += (NAMED_DAYS.get(word) ?? 0) * DAY))
  );
}

function timeOf({ day, clock, months, milliseconds }: Parts, now: number): number | undefined {
  const date = new Date(now);
  if (day) {
    date.setUTCFullYear(day[0], day[1] - 1, day[2]);
    if (date.getUTCMonth() !== day[1] - 1) return undefined;
  }
  if (day ?? clock) {
    const [hour, minute, second] = clock ?? [0, 0, 0];
    if (hour > 23 || minute > 59 || second > 59) return undefined;
    date.setUTCHours(hour, minute, second, 0);
  }
  return date.setUTCMonth(date.getUTCMonth() + months) + milliseconds;
}

function readDate(text: string, now: number): number | undefined {
  const scanner = new Scanner(text.trim().toLowerCase().replace(/\s+/g, ' '));
  const [, seconds] = /^@([-+]?\d+(?:\.\d+)?)$/.exec(scanner.source) ?? [];
  if (seconds) return Math.floor(Number(`${seconds}e3`));
  if (scanner.source === '') return new Date(now).setUTCHours(0, 0, 0, 0);
  const parts: Parts = { months: 0, milliseconds: 0 };
  while (!scanner.atEnd) {
    if (!readItem(scanner, parts, new Date(now).getUTCFullYear())) {
      throw notModelled(`the date '${text}'`, ADVICE);
    }
    scanner.skip(' ');
  }
  return parts.isInvalid ? undefined : timeOf(parts, now);
}

/** Gives nothing for a date that does not exist. @throws {ProgramError} For one that is not modelled. */
export function parseDate(text: string, now: number): number | undefined {
  const time = readDate(text, now);
  if (time === undefined) return undefined;
  const year = new Date(time).getUTCFullYear();
  if (year >= 0 && year <= LAST_YEAR) return time;
  throw notModelled(`a date outside the years 0 to ${LAST_YEAR}`, '');
}

/** @throws {ProgramError} If `TZ` asks for another zone than UTC. */
export function checkTimeZone(env: ReadonlyMap<string, string>): void {
  const zone = env.get('TZ') ?? '';
  if (!/^(?:(?:Etc\/)?UTC|UTC0)?$/.test(zone))
    throw notModelled(`the time zone ${zone}`, 'Only UTC is.');
}
