// How xargs cuts its input into arguments.

import { ProgramError } from '../../errors.ts';

export class UnmatchedQuote extends ProgramError {}

export interface Item {
  readonly text: string;
  /** A line that ends in a blank goes on in the next. */
  readonly endsLine: boolean;
}

export interface Splitting {
  /** With one, quotes and backslashes mean nothing. */
  readonly delimiter: string | undefined;
  /** For -I: blanks do not end an item. */
  readonly keepsLines: boolean;
}

/** Takes the input one character at a time, because a pipe may cut it anywhere. */
export class ItemSplitter {
  readonly #splitting: Splitting;
  #item: string | undefined;
  #quote: string | undefined;
  #isEscaped = false;

  constructor(splitting: Splitting) {
    this.#splitting = splitting;
  }

  /** @throws {UnmatchedQuote} */
  take(character: string): Item | undefined {
    const { delimiter, keepsLines } = this.#splitting;
    if (character === delimiter) {
      this.#add('');
      return this.#finish(true);
    }
    if (delimiter !== undefined || this.#isEscaped) {
      this.#isEscaped = false;
      this.#add(character);
    } else if (this.#quote) {
      if (character === '\n') throw this.#unmatched();
      if (character === this.#quote) this.#quote = undefined;
      else this.#add(character);
    } else if (character === '\n') {
      return this.#finish(true);
    } else if (
      this.#item === undefined ? /[ \t-\r]/.test(character) : !keepsLines && /[ \t]/.test(character)
    ) {
      return this.#finish(false);
    } else if (character === '\\') {
      this.#isEscaped = true;
    } else if (character === '"' || character === "'") {
      this.#quote = character;
      this.#add('');
    } else {
      this.#add(character);
    }
    return undefined;
  }

  /** @throws {UnmatchedQuote} */
  end(): Item | undefined {
    if (this.#item === '') return undefined;
    if (this.#quote) throw this.#unmatched();
    return this.#finish(true);
  }

  #add(text: string): void {
    this.#item = (this.#item ?? '') + text;
  }

  #finish(endsLine: boolean): Item | undefined {
    const text = this.#item;
    this.#item = undefined;
    return text === undefined ? undefined : { text, endsLine };
  }

  #unmatched(): ProgramError {
    const kind = this.#quote === '"' ? 'double' : 'single';
    const advice = 'by default quotes are special to xargs unless you use the -0 option';
    return new UnmatchedQuote(`xargs: unmatched ${kind} quote; ${advice}`, 1);
  }
}
