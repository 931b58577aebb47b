// Cron schedules, in the words of the library that Kubernetes uses.

import { goQuote } from '../../text/go-quote.ts';

interface Bounds {
  readonly least: number;
  readonly most: number;
  /** Three letters each, from `least` on. */
  readonly names?: string;
}

const FIELDS: readonly Bounds[] = [
  { least: 0, most: 59 },
  { least: 0, most: 23 },
  { least: 1, most: 31 },
  { least: 1, most: 12, names: 'jan feb mar apr may jun jul aug sep oct nov dec' },
  { least: 0, most: 6, names: 'sun mon tue wed thu fri sat' },
];
const DESCRIPTOR = /^@(?:yearly|annually|monthly|weekly|daily|midnight|hourly|every .*)$/;

function numberIn(text: string, { least, names }: Bounds): number {
  const place = names?.split(' ').indexOf(text.toLowerCase()) ?? -1;
  if (place >= 0) return least + place;
  return /^\+?\d+$/.test(text) ? Number(text) : NaN;
}

function rangeProblem(item: string, bounds: Bounds): string | undefined {
  const { least, most } = bounds;
  const [range = '', step, ...steps] = item.split('/');
  const ends = /^[*?](?:-|$)/.test(range) ? [] : range.split('-');
  if (ends.length > 2) return `too many hyphens: ${item}`;
  if (steps.length > 0) return `too many slashes: ${item}`;
  const word =
    ends.find((end) => Number.isNaN(numberIn(end, bounds))) ?? step?.match(/^(?!\+?\d+$).*/)?.[0];
  if (word !== undefined) {
    return `failed to parse int from ${word}: strconv.Atoi: parsing ${goQuote(word)}: invalid syntax`;
  }
  const [start = least, end = step || ends.length === 0 ? most : start] = ends.map((one) =>
    numberIn(one, bounds),
  );
  if (start < least) return `beginning of range (${start}) below minimum (${least}): ${item}`;
  if (end > most) return `end of range (${end}) above maximum (${most}): ${item}`;
  if (start > end) return `beginning of range (${start}) beyond end of range (${end}): ${item}`;
  return Number(step) === 0 ? `step of range should be a positive number: ${item}` : undefined;
}

export function scheduleProblem(schedule: string): string | undefined {
  if (schedule.startsWith('@')) {
    return DESCRIPTOR.test(schedule) ? undefined : `unrecognized descriptor: ${schedule}`;
  }
  const fields = schedule.trim().split(/\s+/);
  if (fields.length !== FIELDS.length) {
    return `expected exactly ${FIELDS.length} fields, found ${fields.length}: [${fields.join(' ')}]`;
  }
  return FIELDS.flatMap((bounds, at) =>
    (fields[at]?.match(/[^,]+/g) ?? []).flatMap((item) => rangeProblem(item, bounds) ?? []),
  )[0];
}
