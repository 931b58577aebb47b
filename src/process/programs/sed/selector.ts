import { ProgramError } from '../../errors.ts';
import type { Task } from '../../task.ts';
import type { Regex } from '../regex/regex.ts';
import type { Address, Pattern, RangeEnd, Selection } from './commands.ts';
import type { LineInput } from './lines.ts';

/** The number of a range's last line, if that is known when the range starts. */
function lastLineOf(to: RangeEnd, first: number): number | undefined {
  if (to.kind === 'line') return to.number;
  if (to.kind === '+') return first + to.number;
  if (to.kind !== '~') return undefined;
  return to.number === 0 ? first : first + to.number - (first % to.number);
}

/** Decides which commands apply to the lines of one input. */
export class Selector {
  readonly #input: LineInput;
  /** The line on which each open range started. */
  readonly #open = new Map<Selection, number>();
  readonly #closed = new Set<Selection>();
  #lastRegex: Regex | undefined;

  constructor(input: LineInput, selections: readonly Selection[]) {
    this.#input = input;
    for (const selection of selections) {
      const { from } = selection;
      if (from?.kind === 'line' && from.number === 0) this.#open.set(selection, 0);
    }
  }

  regexFor(pattern: Pattern): Regex {
    if (pattern !== 'last') this.#lastRegex = pattern;
    if (this.#lastRegex) return this.#lastRegex;
    throw new ProgramError('sed: -e expression #1, char 0: no previous regular expression', 1);
  }

  isInsideRange(selection: Selection): boolean {
    return this.#open.has(selection);
  }

  *selects(selection: Selection, text: string): Task<boolean> {
    const { from, to } = selection;
    if (!from) return true;
    if (!to) return yield* this.#matches(from, text);
    const line = this.#input.number;
    const wasOpen = this.#open.has(selection);
    if (!wasOpen) {
      // A range still starts if an earlier command kept its first line from it.
      const isDue = from.kind === 'line' && line >= from.number && !this.#closed.has(selection);
      if (!isDue && (from.kind === 'line' || !(yield* this.#matches(from, text)))) return false;
      this.#open.set(selection, line);
    }

    const last = lastLineOf(to, this.#open.get(selection) ?? line);
    let isEnding = last !== undefined && line >= last;
    if (to.kind === 'last-line' || to.kind === 'step' || (to.kind === 'match' && wasOpen)) {
      isEnding = yield* this.#matches(to, text);
    }
    if (isEnding) {
      this.#open.delete(selection);
      this.#closed.add(selection);
    }
    if (to.kind !== 'line' || line <= to.number) return true;
    return !wasOpen && (from.kind !== 'line' || from.number === line);
  }

  *#matches(address: Address, text: string): Task<boolean> {
    const line = this.#input.number;
    switch (address.kind) {
      case 'line':
        return line === address.number;
      case 'step':
        return line >= address.first && (line - address.first) % address.step === 0;
      case 'match':
        return this.regexFor(address.pattern).test(text);
      case 'last-line':
        return yield* this.#input.isAtEnd();
    }
  }
}
