// strftime(3) in UTC and the C locale, with GNU's flags and widths.

import { notModelled } from '../../errors.ts';
import { joinWithinLimit } from '../../streams.ts';
import { checkedWidth } from '../inputs.ts';

export const MONTHS =
  'January February March April May June July August September October November December'.split(
    ' ',
  );
export const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');
export const DAY = 86_400_000;

/** A text, or a number with its width and what pads it. */
type Field = string | [value: number, width: number, padding?: ' '];

const COMPOSITES: Readonly<Record<string, string>> = {
  c: '%a %b %e %H:%M:%S %Y',
  D: '%m/%d/%y',
  F: '%Y-%m-%d',
  h: '%b',
  r: '%I:%M:%S %p',
  R: '%H:%M',
  T: '%H:%M:%S',
  x: '%m/%d/%y',
  X: '%H:%M:%S',
};
const ZONE_OFFSETS = ['+0000', '+00:00', '+00:00:00', '+00'];
const PADDINGS: Readonly<Record<string, string>> = { '-': '', _: ' ', '0': '0' };

/** From 0. */
function dayOfYear(date: Date): number {
  const start = new Date(date).setUTCMonth(0, 1);
  return Math.round((date.getTime() - start) / DAY);
}

function fieldsOf(date: Date): Record<string, Field> {
  const [year, month, day] = [date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate()];
  const [weekday, hour] = [date.getUTCDay(), date.getUTCHours()];
  const sinceMonday = (weekday + 6) % 7;
  // An ISO week belongs to the year of its Thursday.
  const thursday = new Date(date.getTime() + (3 - sinceMonday) * DAY);
  const weekOf = (daysIntoWeek: number): Field => [
    Math.floor((dayOfYear(date) + 7 - daysIntoWeek) / 7),
    2,
  ];
  return {
    a: WEEKDAYS[weekday]?.slice(0, 3) ?? '',
    A: WEEKDAYS[weekday] ?? '',
    b: MONTHS[month]?.slice(0, 3) ?? '',
    B: MONTHS[month] ?? '',
    C: [Math.floor(year / 100), 2],
    d: [day, 2],
    e: [day, 2, ' '],
    g: [thursday.getUTCFullYear() % 100, 2],
    G: [thursday.getUTCFullYear(), 4],
    H: [hour, 2],
    I: [hour % 12 || 12, 2],
    j: [dayOfYear(date) + 1, 3],
    k: [hour, 2, ' '],
    l: [hour % 12 || 12, 2, ' '],
    m: [month + 1, 2],
    M: [date.getUTCMinutes(), 2],
    n: '\n',
    p: hour < 12 ? 'AM' : 'PM',
    P: hour < 12 ? 'am' : 'pm',
    q: [Math.floor(month / 3) + 1, 1],
    s: [Math.floor(date.getTime() / 1000), 1],
    S: [date.getUTCSeconds(), 2],
    t: '\t',
    u: [sinceMonday + 1, 1],
    U: weekOf(weekday),
    V: [Math.floor(dayOfYear(thursday) / 7) + 1, 2],
    w: [weekday, 1],
    W: weekOf(sinceMonday),
    y: [year % 100, 2],
    Y: [year, 4],
    Z: 'UTC',
    '%': '%',
  };
}

export function formatDate(format: string, time: number): string {
  const date = new Date(time);
  const fields = fieldsOf(date);

  function convert(directive: string): string {
    const [, flags = '', digits = '', colons = '', letter = ''] =
      /^%([-_0^#+]*)(\d*)(:*)(.?)$/s.exec(directive) ?? [];
    const width = digits === '' ? undefined : checkedWidth(Number(digits));
    const isDecorated = flags !== '' || digits !== '';
    if (
      /[#+EO]/.test(flags + letter) ||
      (isDecorated && /[zFD%]/.test(letter)) ||
      (flags && letter === 'N')
    ) {
      throw notModelled(`the date format ${directive}`, '');
    }
    if (letter === 'z') return ZONE_OFFSETS[colons.length] ?? directive;
    if (colons !== '') return directive;
    if (letter === 'N') {
      return String(date.getUTCMilliseconds())
        .padStart(3, '0')
        .padEnd(width ?? 9, '0')
        .slice(0, width);
    }
    const composite = COMPOSITES[letter];
    const field = composite ? expand(composite) : fields[letter];
    if (field === undefined) return directive.padStart(width ?? 0);
    const padding = PADDINGS[flags.replaceAll('^', '').slice(-1)];
    if (typeof field === 'string') {
      const text = flags.includes('^') && letter !== 'P' ? field.toUpperCase() : field;
      return text.padStart(width ?? 0, padding ?? ' ');
    }
    const [value, usualWidth, usualPadding = '0'] = field;
    return String(value).padStart(width ?? usualWidth, padding ?? usualPadding);
  }

  function expand(text: string): string {
    const pieces = text.match(/%[-_0^#+]*\d*:*.?|[^%]+/gs) ?? [];
    return pieces.reduce(
      (all, piece) => joinWithinLimit(all, piece.startsWith('%') ? convert(piece) : piece),
      '',
    );
  }

  return expand(format);
}
