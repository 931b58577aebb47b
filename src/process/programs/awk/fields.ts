import { WORK_COSTS } from '../../limits.ts';
import { joinWithinLimit } from '../../streams.ts';
import type { Regex } from '../regex/regex.ts';
import type { Runtime } from './runtime.ts';
import { checkSize, fatal, fromInput, type Value } from './values.ts';

function splitAtMatches(text: string, regex: Regex): string[] {
  const parts: string[] = [];
  let start = 0;
  for (const match of regex.findAll(text)) {
    if (match.start === match.end) continue;
    parts.push(text.slice(start, match.start));
    start = match.end;
  }
  return [...parts, text.slice(start)];
}

function splitText(runtime: Runtime, text: string, separator: string | Regex): string[] {
  if (typeof separator !== 'string') return splitAtMatches(text, separator);
  if (separator === ' ') return text.match(/[^ \t\n]+/g) ?? [];
  if (separator === '') return Array.from(text);
  if (separator.length === 1) return text.split(separator);
  return splitAtMatches(text, runtime.regex(separator));
}

/** Splits as `FS` does. */
export function split(runtime: Runtime, text: string, separator: string | Regex): Value[] {
  const parts = text === '' ? [] : splitText(runtime, text, separator);
  checkSize(parts.length, 'a record');
  runtime.spend(parts.length * WORK_COSTS.operation + text.length * WORK_COSTS.character);
  return parts.map(fromInput);
}

/** `$0` and its fields. Each is worked out from the other only when it is needed. */
export class Fields {
  readonly #runtime: Runtime;
  #record: string | undefined = '';
  #fields: Value[] | undefined;
  /** `FS` as it was when the record was set, and `OFS` as it was when a field was. */
  #separator = ' ';
  #joiner = ' ';
  #isParagraph = false;

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  get record(): string {
    this.#record ??= this.#split()
      .map((field) => this.#runtime.text(field))
      .reduce(
        (record, field, at) => this.#joined(record, at > 0 ? this.#joiner + field : field),
        '',
      );
    return this.#record;
  }

  set record(text: string) {
    this.#record = text;
    this.#fields = undefined;
    this.#separator = this.#runtime.setting('FS');
    this.#isParagraph = this.#runtime.setting('RS') === '';
  }

  get count(): number {
    return this.#split().length;
  }

  set count(count: number) {
    if (!(count >= 0)) throw fatal('NF set to negative value');
    checkSize(count, 'a record');
    const fields = this.#split();
    this.#runtime.spend(Math.max(0, count - fields.length) * WORK_COSTS.operation);
    while (fields.length < count) fields.push('');
    fields.length = count;
    this.#record = undefined;
    this.#joiner = this.#runtime.setting('OFS');
  }

  get(index: number): Value {
    if (index === 0) return fromInput(this.#runtime.text(this.record));
    return this.#split()[index - 1] ?? '';
  }

  set(index: number, value: Value): void {
    if (index === 0) {
      this.record = this.#runtime.text(value);
      return;
    }
    this.count = Math.max(this.count, index);
    this.#split()[index - 1] = value;
  }

  #joined(record: string, more: string): string {
    this.#runtime.spend(WORK_COSTS.operation);
    return joinWithinLimit(record, more, 'a line');
  }

  #split(): Value[] {
    if (this.#fields) return this.#fields;
    const [record, separator] = [this.#record ?? '', this.#separator];
    // Within a paragraph, a newline separates fields as well as a single character does.
    const alsoAtNewline = this.#isParagraph && separator.length === 1;
    const text = alsoAtNewline ? record.replaceAll('\n', () => separator) : record;
    this.#fields = split(this.#runtime, text, separator);
    return this.#fields;
  }
}
