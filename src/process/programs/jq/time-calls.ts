// The parts of the C library's calendar that jq's build leaves to its host. The zone is UTC.

import { notModelled } from '../../errors.ts';
import { WORK_COSTS } from '../../limits.ts';
import type { Process } from '../../process.ts';
import { bytesOf } from '../bytes.ts';
import { Scanner } from '../scanner.ts';
import type { Heap } from './heap.ts';

/** The fields of `struct tm`, in order. */
const FIELDS = ['second', 'minute', 'hour', 'day', 'month', 'year', 'weekday', 'yearDay'] as const;
type Field = (typeof FIELDS)[number];

/** Where `struct tm` has the address of its zone's name. */
const ZONE_OFFSET = 40;
const DAY = 86_400_000;
const MONTHS =
  'January February March April May June July August September October November December';
const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday';

/** Reads one conversion of strptime(3). It gives nothing if the text does not fit. */
type Conversion = (text: Scanner) => Partial<Record<Field, number>> | undefined;

function numeric(field: Field, least: number, most: number, store = (n: number) => n): Conversion {
  const digits = new RegExp(` *\\d{1,${String(most).length}}`, 'y');
  return (text) => {
    const value = Number(text.take(digits));
    return value >= least && value <= most ? { [field]: store(value) } : undefined;
  };
}

function named(field: Field, list: string): Conversion {
  const names = list.split(' ').map((name) => new RegExp(`${name}|${name.slice(0, 3)}`, 'iy'));
  return (text) => {
    const index = names.findIndex((name) => text.take(name));
    return index < 0 ? undefined : { [field]: index };
  };
}

function skipped(pattern: RegExp): Conversion {
  return (text) => (text.take(pattern) === undefined ? undefined : {});
}

const CONVERSIONS = new Map(
  Object.entries({
    Y: numeric('year', 0, 9999, (year) => year - 1900),
    y: numeric('year', 0, 99, (year) => (year < 69 ? year + 100 : year)),
    m: numeric('month', 1, 12, (month) => month - 1),
    d: numeric('day', 1, 31),
    H: numeric('hour', 0, 23),
    M: numeric('minute', 0, 59),
    S: numeric('second', 0, 61),
    b: named('month', MONTHS),
    a: named('weekday', WEEKDAYS),
    // jq makes no use of the zone.
    z: skipped(/\s*(?:Z|[+-]\d\d(?::?[0-5]\d)?)/y),
    Z: skipped(/\s*\S*/y),
    '%': skipped(/%/y),
  }),
);

const SYNONYMS = new Map(
  Object.entries({ F: '%Y-%m-%d', T: '%H:%M:%S', R: '%H:%M', e: '%d', B: '%b', A: '%a' }),
);

function conversionFor(piece: string): Conversion {
  if (/\s/.test(piece)) return skipped(/\s*/y);
  if (!piece.startsWith('%')) return (text) => (text.skip(piece) ? {} : undefined);
  const conversion = CONVERSIONS.get(piece.slice(1));
  if (!conversion) throw notModelled(`${piece} in jq's strptime`, '');
  return conversion;
}

export class Calendar {
  readonly #process: Process;
  readonly #heap: Heap;
  /** The addresses of the two names that `%Z` may print. */
  #zones = { utc: 0, gmt: 0 };

  constructor(process: Process, heap: Heap) {
    this.#process = process;
    this.#heap = heap;
  }

  readonly gmtime = (seconds: bigint, address: number): number => {
    const date = new Date(Number(seconds) * 1000);
    if (Number.isNaN(date.getTime())) throw notModelled('a date this far away in jq', '');
    const newYear = new Date(date).setUTCMonth(0, 1);
    const time = [date.getUTCSeconds(), date.getUTCMinutes(), date.getUTCHours()];
    const day = [date.getUTCDate(), date.getUTCMonth(), date.getUTCFullYear() - 1900];
    const yearDay = (date.getTime() - newYear) / DAY;
    const [isSummer, offset] = [0, 0];
    this.#heap.setInts(address, ...time, ...day, date.getUTCDay(), yearDay, isSummer, offset);
    this.#heap.setInts(address + ZONE_OFFSET, this.#zones.gmt);
    return 0;
  };

  readonly timegm = (address: number): bigint => {
    const field = (name: Field): number => this.#heap.int(address + 4 * FIELDS.indexOf(name));
    const midnight = new Date(0).setUTCFullYear(field('year') + 1900, field('month'), field('day'));
    if (Number.isNaN(midnight)) return -1n;
    const seconds = midnight / 1000 + field('hour') * 3600 + field('minute') * 60 + field('second');
    this.gmtime(BigInt(seconds), address);
    return BigInt(seconds);
  };

  readonly localtime = (seconds: bigint, address: number): number => {
    this.#requireUtc();
    return this.gmtime(seconds, address);
  };

  readonly mktime = (address: number): bigint => {
    this.#requireUtc();
    const seconds = this.timegm(address);
    this.#heap.setInts(address + ZONE_OFFSET, this.#zones.utc);
    return seconds;
  };

  readonly tzset = (offset: number, hasSummer: number, name: number, summerName: number): void => {
    for (const address of [offset, hasSummer]) this.#heap.setInts(address, 0);
    this.#heap.setText(name, 'UTC');
    // With no summer time, the second name is free.
    this.#heap.setText(summerName, 'GMT');
    this.#zones = { utc: name, gmt: summerName };
  };

  /** Returns the address of the text that is left, or 0 if the text does not fit the format. */
  readonly strptime = (textAddress: number, formatAddress: number, address: number): number => {
    const text = new Scanner(this.#heap.text(textAddress));
    const format = this.#heap.text(formatAddress);
    this.#process.spend((text.source.length + format.length) * WORK_COSTS.item);
    const expanded = format.replace(/%(.)/gs, (whole, key: string) => SYNONYMS.get(key) ?? whole);
    for (const [piece] of expanded.matchAll(/%?./gsu)) {
      const fields = conversionFor(piece)(text);
      if (!fields) return 0;
      for (const [index, name] of FIELDS.entries()) {
        if (fields[name] !== undefined) this.#heap.setInts(address + 4 * index, fields[name]);
      }
    }
    return textAddress + bytesOf(text.source.slice(0, text.position)).length;
  };

  #requireUtc(): void {
    const zone = this.#process.env.get('TZ') ?? '';
    if (!/^(?:(?:Etc\/)?UTC0?)?$/.test(zone)) throw notModelled(`the time zone ${zone} in jq`, '');
  }
}
