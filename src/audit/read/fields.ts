import { isList, isRecord, type JsonRecord } from '../../cluster/json.ts';
import type { Labels } from '../../selector/requirement.ts';
import type { Entry } from '../entries.ts';
import type { Place } from '../facts.ts';
import { InputError } from '../input-error.ts';
import { Written } from './written.ts';

const NOTHING: JsonRecord = Object.freeze({});

/** What the fields of one object share. */
interface Reading {
  readonly place: Place;
  /** For an object that names none. */
  readonly namespace?: string | undefined;
  /** What was read just before. */
  readonly previous?: Entry | undefined;
  /** The key of a label whose value is a number or a boolean. */
  unquotedLabel?: string;
}

/** Reads the fields of a part of an object, and names the path of one that has the wrong form. */
export class Fields {
  readonly reading: Reading;
  readonly #record: JsonRecord;
  readonly #path: string;

  constructor(record: JsonRecord, reading: Reading, path = '') {
    this.#record = record;
    this.reading = reading;
    this.#path = path;
  }

  /** As in Go, `null` is the same as no field. */
  raw(key: string): unknown {
    const value = this.#record[key];
    return value instanceof Written ? value.value : (value ?? undefined);
  }

  has(key: string): boolean {
    return this.raw(key) !== undefined;
  }

  /** An absent part reads as an empty one. */
  part(key: string): Fields {
    return this.#within(this.raw(key) ?? NOTHING, key);
  }

  parts(key: string): Fields[] {
    return this.#list(key).map((item) => this.#within(item, key));
  }

  text(key: string): string | undefined {
    const value = this.#record[key] ?? undefined;
    return value === undefined ? undefined : this.#asText(value, key);
  }

  texts(key: string): string[] {
    return this.#list(key).map((item) => this.#asText(item, key));
  }

  labels(key: string): Labels {
    const record = this.part(key).#record;
    const isPlain = (value: unknown): boolean => typeof value === 'string' && !value.includes('{{');
    if (Object.values(record).every(isPlain)) return record as Labels;

    const entries = Object.entries(record).map(([name, value]): [string, string] => {
      const text = this.#asText(value ?? '', key);
      if (value !== null && value !== text) this.reading.unquotedLabel ??= name;
      return [name, text];
    });
    return Object.fromEntries(entries);
  }

  missing(key: string): InputError {
    return new InputError('incomplete', this.reading.place, { field: this.#path + key });
  }

  #wrongType(key: string): InputError {
    return new InputError('wrong-type', this.reading.place, { field: this.#path + key });
  }

  #list(key: string): readonly unknown[] {
    const value = this.raw(key) ?? [];
    if (!isList(value)) throw this.#wrongType(key);
    return value;
  }

  #within(value: unknown, key: string): Fields {
    if (!isRecord(value) || value instanceof Written) throw this.#wrongType(key);
    return new Fields(value, this.reading, `${this.#path}${key}.`);
  }

  #asText(value: unknown, key: string): string {
    if (value instanceof Written) return value.text;
    // JSON's `1e999` is read as Infinity.
    if (typeof value === 'boolean' || Number.isFinite(value)) return String(value);
    if (typeof value !== 'string') throw this.#wrongType(key);
    if (value.includes('{{')) throw new InputError('unrendered', this.reading.place);
    return value;
  }
}
