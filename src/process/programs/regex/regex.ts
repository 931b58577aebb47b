// Regular expressions for sed and awk. RE2 never backtracks, and can prefer the longest match.

import { RE2JS, RE2JSException } from 're2js';
import { LimitError, notModelled } from '../../errors.ts';
import { SHELL_LIMITS, WORK_COSTS } from '../../limits.ts';
import type { Process } from '../../process.ts';
import { joinWithinLimit } from '../../streams.ts';
import { translate, type Dialect } from './translate.ts';

export interface Match {
  readonly start: number;
  readonly end: number;
  /** Group 0 is the whole match. */
  readonly group: (number: number) => string | undefined;
  readonly startOf: (group: number) => number;
}

export interface RegexFlags {
  readonly ignoresCase?: boolean;
  readonly isMultiline?: boolean;
}

/** A search may read far past its match. This text charges for what is really read. */
class MeteredText extends String {
  readonly #text: string;
  readonly #spend: (steps: number) => void;
  readonly #costOfReading: number;

  constructor(text: string, spend: (steps: number) => void, costOfReading: number) {
    super(text);
    this.#text = text;
    this.#spend = spend;
    this.#costOfReading = costOfReading;
  }

  override charCodeAt(index: number): number {
    this.#spend(this.#costOfReading);
    return this.#text.charCodeAt(index);
  }

  override indexOf(wanted: string, from = 0): number {
    const index = this.#text.indexOf(wanted, from);
    this.#spend(((index < 0 ? this.#text.length : index) - from) * WORK_COSTS.scanned);
    return index;
  }
}

function compile(source: string, { ignoresCase, isMultiline }: RegexFlags): RE2JS {
  const flags = (ignoresCase ? RE2JS.CASE_INSENSITIVE : 0) | (isMultiline ? RE2JS.MULTILINE : 0);
  try {
    return RE2JS.compile(source, flags | RE2JS.DOTALL | RE2JS.LONGEST_MATCH);
  } catch (error) {
    if (!(error instanceof RE2JSException)) throw error;
    throw notModelled('a pattern with this many repetitions', 'The most is 1000.');
  }
}

export class Regex {
  readonly groupCount: number;
  readonly #compiled: RE2JS;
  readonly #spend: (steps: number) => void;
  readonly #hasWordBoundary: boolean;
  /** Saves looking through one long text again for each match in it. */
  #checkedText = '';

  /** @throws {PatternError} */
  constructor(process: Process, pattern: string, dialect: Dialect, flags: RegexFlags = {}) {
    const limit = SHELL_LIMITS.patternLength;
    if (pattern.length > limit) throw new LimitError('the pattern', limit, 'characters');
    this.#spend = (steps) => process.spend(steps);
    const source = translate(pattern, dialect, flags.isMultiline);
    this.#hasWordBoundary = /\\[bB]/.test(source);
    this.#compiled = compile(source, flags);
    this.groupCount = this.#compiled.groupCount();
    const unicodeClasses = source.match(/\\p/gi)?.length ?? 0;
    this.#spend(WORK_COSTS.process * (1 + unicodeClasses));
    this.#spend(this.#compiled.programSize() * WORK_COSTS.item);
  }

  test(text: string): boolean {
    return this.find(text) !== undefined;
  }

  find(text: string, from = 0): Match | undefined {
    // Text that was joined from pieces is copied when it is first searched.
    this.#spend(WORK_COSTS.item + (from === 0 ? text.length * WORK_COSTS.character : 0));
    if (this.#hasWordBoundary) this.#requireAsciiWords(text);
    const cost = this.#compiled.programSize() * WORK_COSTS.scanned;
    const matcher = this.#compiled.matcher(new MeteredText(text, this.#spend, cost) as never);
    if (!matcher.find(from)) return undefined;
    const startOf = (group: number): number =>
      group > this.groupCount ? -1 : matcher.start(group);
    return {
      start: matcher.start(),
      end: matcher.end(),
      startOf,
      group: (number) =>
        startOf(number) < 0 ? undefined : text.slice(startOf(number), matcher.end(number)),
    };
  }

  /** An empty match right after another match does not count. */
  *findAll(text: string, start = 0): Generator<Match> {
    let lastEnd = -1;
    for (let from = start; from <= text.length;) {
      const match = this.find(text, from);
      if (!match) return;
      if (match.end > lastEnd) yield match;
      lastEnd = match.end;
      const width = (text.codePointAt(lastEnd) ?? 0) > 0xffff ? 2 : 1;
      from = lastEnd + (match.start === lastEnd ? width : 0);
    }
  }

  /** Replaces the matches from number `first` to number `last`, counted from 1. */
  replace(
    text: string,
    [first, last]: readonly [number, number],
    replacementFor: (match: Match) => string,
  ): { text: string; count: number } {
    let [result, copied, seen] = ['', 0, 0];
    for (const match of this.findAll(text)) {
      if (++seen < first) continue;
      const more = text.slice(copied, match.start) + replacementFor(match);
      this.#spend(more.length * WORK_COSTS.scanned);
      result = joinWithinLimit(result, more, 'a line');
      copied = match.end;
      if (seen === last) break;
    }
    const count = Math.max(0, seen - first + 1);
    return { text: joinWithinLimit(result, text.slice(copied), 'a line'), count };
  }

  /** RE2 takes only ASCII for the letters of a word. */
  #requireAsciiWords(text: string): void {
    if (text === this.#checkedText) return;
    this.#spend(text.length * WORK_COSTS.character);
    if (/(?![a-zA-Z])\p{L}/u.test(text)) {
      throw notModelled('a word boundary in text with letters outside ASCII', '');
    }
    this.#checkedText = text;
  }
}
