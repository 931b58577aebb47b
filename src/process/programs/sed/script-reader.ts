import { ProgramError } from '../../errors.ts';
import { Scanner } from '../scanner.ts';

/** One `-e`, or the text of one `-f`. */
export interface ScriptPart {
  readonly text: string;
  readonly path?: string;
}

/** A bracket expression, in which the delimiter is an ordinary character. */
const BRACKET = /\[\^?\]?(?:\[:\w*:\]|(?!\[:\w*:\])[^\]\n])*\]/y;

/** Reads the parts of a script as one text, and knows in which of them an error lies. */
export class ScriptReader extends Scanner {
  readonly #parts: readonly ScriptPart[];

  constructor(parts: readonly ScriptPart[]) {
    super(parts.map(({ text }) => text).join('\n'));
    this.#parts = parts;
  }

  /** @param isAtStart GNU sed gives no position for a fault that it finds after the last command. */
  error(cause: string, isAtStart = false): ProgramError {
    let [offset, expressions, place] = [this.position, 0, ''];
    for (const { text, path } of this.#parts) {
      const line = text.slice(0, offset).split('\n').length;
      if (path !== undefined) place = `file ${path} line ${line}`;
      else place = `-e expression #${++expressions}, char ${isAtStart ? 0 : offset}`;
      if (offset <= text.length) break;
      offset -= text.length + 1;
    }
    return new ProgramError(`sed: ${place}: ${cause}`, 1);
  }

  skipBlanks(): void {
    this.take(/[ \t]*/y);
  }

  number(): number | undefined {
    const digits = this.take(/\d+/y);
    return digits === undefined ? undefined : Number(digits);
  }

  restOfLine(): string {
    this.skipBlanks();
    return this.take(/[^\n]*/y) ?? '';
  }

  endOfCommand(): void {
    if (this.take(/[ \t\r]*(?:[;\n]|$|(?=[}#]))/y) !== undefined) return;
    this.take(/[ \t]*./sy);
    throw this.error('extra characters after command');
  }

  /** The text up to the next delimiter. Within it, a delimiter loses its backslash. */
  delimited(delimiter: string, what: string, isPattern = false): string {
    let text = '';
    while (delimiter === '' || !this.skip(delimiter)) {
      const isBracket = isPattern && this.peek(/\[/y);
      const piece = this.take(isBracket ? BRACKET : /\\.|[^\n]/suy);
      if (piece === undefined) {
        this.restOfLine();
        throw this.error(`unterminated ${what}`);
      }
      const isDelimiter = piece === `\\${delimiter}` && (isPattern || delimiter !== '&');
      text += isDelimiter ? delimiter : piece;
    }
    return text;
  }
}
