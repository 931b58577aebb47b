import type { Facts } from '../../../cluster/decision.ts';
import type { ProblemReason } from '../corefile.ts';
import { LoadError } from './load-error.ts';
import { linesBetween, type Token } from './tokens.ts';

/**
 * Walks over tokens. CoreDNS has no tree of a Corefile: each plugin reads its own tokens, and
 * which error it finds, on which line, follows from where its cursor stands.
 */
export class Cursor {
  readonly file: string;
  protected tokens: readonly Token[];
  protected index = -1;

  constructor(file: string, tokens: readonly Token[]) {
    this.file = file;
    this.tokens = tokens;
  }

  get word(): string {
    return this.tokens[this.index]?.text ?? '';
  }

  get line(): number {
    return this.tokens[this.index]?.line ?? 0;
  }

  /** Where the word is written, which may be in an imported file. */
  get place(): { readonly file: string; readonly line: number } {
    return this.tokens[this.index]?.origin ?? { file: this.file, line: this.line };
  }

  /** One that stays here when this one moves on. */
  copy(): Cursor {
    const copy = new Cursor(this.file, this.tokens);
    copy.index = this.index;
    return copy;
  }

  next(): boolean {
    if (this.index >= this.tokens.length - 1) return false;
    this.index += 1;
    return true;
  }

  /** Moves on only within the line. */
  nextArgument(): boolean {
    const [current, following] = [this.tokens[this.index], this.tokens[this.index + 1]];
    if (!current || !following) return false;
    return linesBetween(current, following) === 0 && this.next();
  }

  /** The rest of the line, up to any `{`. */
  arguments(least = 0, most = Infinity): string[] {
    const words: string[] = [];
    while (this.tokens[this.index + 1]?.text !== '{' && this.nextArgument()) words.push(this.word);
    if (words.length < least || words.length > most) throw this.argumentError();
    return words;
  }

  /** The next word on the line, which has to be there. */
  argument(): string {
    if (!this.nextArgument()) throw this.argumentError();
    return this.word;
  }

  /** Each word that the reader leaves unread in a `{ … }` that opens on this line. */
  *block(): Generator<string> {
    if (this.tokens[this.index + 1]?.text !== '{' || !this.nextArgument()) return;
    while (this.next() && this.word !== '}') yield this.word;
  }

  /** For a plugin that a server block may name only once: reads it, then refuses a second. */
  once<Result>(read: () => Result): Result {
    this.next();
    const result = read();
    if (!this.next()) return result;
    throw this.bareError('this plugin can only be used once per Server Block', 'repeated-plugin');
  }

  error(text: string, reason: ProblemReason = 'bad-value', facts?: Facts): LoadError {
    const message = `${this.place.file}:${this.place.line} - Error during parsing: ${text}`;
    return this.bareError(message, reason, facts);
  }

  /** An error that CoreDNS prints with no place. */
  bareError(message: string, reason: ProblemReason = 'bad-value', facts?: Facts): LoadError {
    return new LoadError(this.line, message, reason, { word: this.word, ...facts });
  }

  syntaxError(expected: string, reason: ProblemReason, facts: Facts = {}): LoadError {
    const text = `Unexpected token '${this.word}', expecting '${expected}'`;
    return this.bareError(
      `${this.place.file}:${this.place.line} - Syntax error: ${text}`,
      reason,
      facts,
    );
  }

  argumentError(reason: ProblemReason = 'argument-count'): LoadError {
    if (this.word === '{') return this.error("Unexpected token '{', expecting argument", reason);
    const text = `Wrong argument count or unexpected line ending after '${this.word}'`;
    return this.error(text, reason);
  }
}
