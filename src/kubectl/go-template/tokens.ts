import { goQuote } from '../../text/go-quote.ts';
import { overLimit } from '../errors.ts';
import { KUBECTL_LIMITS } from '../limits.ts';
import { isKeyword, lex, type Token } from './lex.ts';
import { lineAt, TEMPLATE_NAME } from './tree.ts';
import { Fault } from './values.ts';

const SHOWN_LENGTH = 10;

function describeToken({ kind, text }: Token): string {
  if (kind === 'eof') return 'EOF';
  if (kind === '.' || isKeyword(kind)) return `<${text}>`;
  return goQuote(text.slice(0, SHOWN_LENGTH)) + (text.length > SHOWN_LENGTH ? '...' : '');
}

/** The parser's place in a template. */
export class Tokens {
  position = 0;
  readonly #source: string;
  readonly #tokens: Token[];
  #furthest = 0;
  #actionStart = 0;
  #depth = 0;

  constructor(source: string) {
    this.#source = source;
    this.#tokens = lex(source);
  }

  /** Go blames the line of the last token that it has looked at. */
  get line(): number {
    return lineAt(this.#source, this.#furthest);
  }

  peek(): Token {
    const end = { kind: 'eof', text: '', offset: this.#source.length } as const;
    const token = this.#tokens[this.position] ?? end;
    this.#furthest = Math.max(this.#furthest, token.offset);
    return token;
  }

  next(): Token {
    const token = this.peek();
    this.position += 1;
    if (token.kind === '{{' || token.kind === 'text') this.#actionStart = token.offset;
    return token;
  }

  peekPastSpace(): Token {
    if (this.peek().kind === 'space') this.next();
    return this.peek();
  }

  /** Takes the next token that is no space, if it is of this kind. */
  accept(kind: Token['kind']): Token | undefined {
    return this.peekPastSpace().kind === kind ? this.next() : undefined;
  }

  expect(kind: Token['kind'], context: string): Token {
    const token = this.accept(kind);
    if (!token) throw this.unexpected(context);
    return token;
  }

  unexpected(context: string): Fault {
    const token = this.peek();
    if (token.kind !== 'error')
      return new Fault(`unexpected ${describeToken(token)} in ${context}`);
    const started = lineAt(this.#source, this.#actionStart);
    if (started === this.line || context === 'input') return new Fault(token.text);
    const joint = token.text.endsWith(' action') ? '' : ' in action';
    return new Fault(`${token.text}${joint} started at ${TEMPLATE_NAME}:${started}`);
  }

  nested<Result>(read: () => Result): Result {
    const limit = KUBECTL_LIMITS.goTemplateDepth;
    if (++this.#depth > limit) throw overLimit("the template's nesting", limit, 'levels');
    const result = read();
    this.#depth -= 1;
    return result;
  }
}
