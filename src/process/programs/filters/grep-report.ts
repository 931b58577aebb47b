import { ProgramError } from '../../errors.ts';
import { joinWithinLimit } from '../../streams.ts';
import type { Options } from '../options.ts';
import type { Search } from './grep-search.ts';

function contextOption({ value }: Options, letter: string): number | undefined {
  const text = value(letter);
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text)) return Number(text);
  throw new ProgramError(`grep: ${text}: invalid context length argument`, 2);
}

function maxCount({ value }: Options): number {
  const text = value('m') ?? '-1';
  if (!/^-?\d+$/.test(text)) throw new ProgramError('grep: invalid max count', 2);
  return Number(text) < 0 ? Infinity : Number(text);
}

/** Decides what grep prints for each line, as the lines arrive. */
export class Report {
  /** Lines selected in the current file. */
  hits = 0;
  readonly #search: Search;
  readonly #given: Options['given'];
  readonly #before: number;
  readonly #after: number;
  readonly #separator: string;
  readonly #maxHits: number;
  readonly #printsLines: boolean;
  #title: string | undefined;
  #number = 0;
  #lastPrinted: number | undefined;
  #afterLeft = 0;
  /** The lines since the last one printed, as far as they could become context. */
  #recent: string[] = [];

  constructor(search: Search, options: Options) {
    const { given, latest, value } = options;
    const around = contextOption(options, 'C') ?? 0;
    this.#search = search;
    this.#given = given;
    this.#printsLines = !latest('q', 'l', 'L', 'c');
    this.#before = contextOption(options, 'B') ?? around;
    this.#after = contextOption(options, 'A') ?? around;
    const separates = latest('A', 'B', 'C') && !given.has('no-group-separator');
    this.#separator = separates ? `${value('group-separator') ?? '--'}\n` : '';
    this.#maxHits = Math.min(maxCount(options), latest('q', 'l', 'L') ? 1 : Infinity);
  }

  get isDone(): boolean {
    return this.hits >= this.#maxHits && this.#afterLeft === 0;
  }

  /** @param title What goes before each of its lines, if anything does. */
  startFile(title: string | undefined): void {
    this.#title = title;
    this.hits = 0;
    this.#number = 0;
    this.#afterLeft = 0;
    this.#recent = [];
    if (this.#lastPrinted !== undefined) this.#lastPrinted = -1;
  }

  take(line: string): string {
    this.#number += 1;
    const isHit = this.hits < this.#maxHits && this.#search.occursIn(line) !== this.#given.has('v');
    if (isHit) this.hits += 1;
    if (!this.#printsLines) return '';
    if (isHit) {
      this.#afterLeft = this.#after;
      return this.#leadingContext() + this.#format(line, this.#number, ':');
    }
    if (this.#afterLeft > 0) {
      this.#afterLeft -= 1;
      return this.#format(line, this.#number, '-');
    }
    if (this.#before > 0) this.#recent.push(line);
    if (this.#recent.length > 2 * this.#before) this.#recent = this.#recent.slice(-this.#before);
    return '';
  }

  #leadingContext(): string {
    const lines = this.#recent.splice(0).slice(-this.#before);
    const first = this.#number - lines.length;
    const touches = this.#lastPrinted === undefined || this.#lastPrinted === first - 1;
    const context = lines.map((line, at) => this.#format(line, first + at, '-'));
    return (touches ? '' : this.#separator) + context.join('');
  }

  #format(line: string, number: number, mark: ':' | '-'): string {
    this.#lastPrinted = number;
    const title = this.#title === undefined ? '' : this.#title + mark;
    const prefix = this.#given.has('n') ? `${title}${number}${mark}` : title;
    if (!this.#given.has('o')) return `${prefix}${line}\n`;
    const matches = this.#search.matchesIn(line);
    return matches.reduce((text, match) => joinWithinLimit(text, `${prefix}${match}\n`), '');
  }
}
