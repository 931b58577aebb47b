import { asUtf8File } from '../../../text/as-utf8-file.ts';

export interface Token {
  readonly text: string;
  /** In the Corefile. For a word from another file, that of the `import`. */
  readonly line: number;
  /** Where a word from another file is written. */
  readonly origin?: { readonly file: string; readonly line: number };
}

/** What Go counts as a space. A full-width space is one. */
const SPACE = /[\t-\r \u0085\u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]/;

class Lexer {
  readonly #text: string;
  #index = 0;
  #line = 1;

  constructor(text: string) {
    this.#text = asUtf8File(text);
  }

  /** A `#` starts a comment even in the middle of a word, and a CR is dropped wherever it is. */
  next(): Token | undefined {
    let text = '';
    let line = this.#line;
    for (let character = this.#take(); character !== undefined; character = this.#take()) {
      if (character === '#') {
        this.#skipComment();
      } else if (character === '"' && text === '') {
        return this.#quoted();
      } else if (!SPACE.test(character)) {
        if (text === '') line = this.#line;
        text += character;
      } else if (character !== '\r' && text !== '') {
        break;
      }
    }
    return text === '' ? undefined : { text, line };
  }

  #take(): string | undefined {
    const character = this.#text[this.#index++];
    if (character === '\n') this.#line += 1;
    return character;
  }

  #skipComment(): void {
    const end = this.#text.indexOf('\n', this.#index);
    this.#index = end === -1 ? this.#text.length : end;
  }

  /** Only a quote can be escaped. A quote that is never closed runs to the end of the file. */
  #quoted(): Token | undefined {
    const line = this.#line;
    let text = '';
    for (let character = this.#take(); character !== '"'; character = this.#take()) {
      if (character === undefined) return text === '' ? undefined : { text, line };
      const escaped = character === '\\' ? this.#take() : undefined;
      text += escaped === '"' ? escaped : character + (escaped ?? '');
    }
    return { text, line };
  }
}

export function tokenise(text: string): Token[] {
  const lexer = new Lexer(text);
  const tokens: Token[] = [];
  for (let token = lexer.next(); token; token = lexer.next()) tokens.push(token);
  return tokens;
}

/** How many lines below the end of one token the next is written. Far, if it is in another file. */
export function linesBetween(before: Token, after: Token): number {
  if (before.origin?.file !== after.origin?.file) return Infinity;
  const lastLine = (before.origin ?? before).line + before.text.split('\n').length - 1;
  return (after.origin ?? after).line - lastLine;
}
