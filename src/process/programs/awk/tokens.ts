import { LimitError, notModelled, ProgramError } from '../../errors.ts';
import { SHELL_LIMITS, WORK_COSTS } from '../../limits.ts';
import type { Process } from '../../process.ts';
import { Scanner } from '../scanner.ts';
import { unescaped } from './escapes.ts';
import { isBuiltin } from './syntax.ts';

const KEYWORDS = new Set(
  `BEGIN END break continue delete do else exit for func function getline if in next nextfile print
  printf return while`.split(/\s+/),
);

/** Words that mean something in gawk, and would pass here for a variable. */
const NOT_MODELLED = new Set(
  `ARGIND BEGINFILE ENDFILE ERRNO FIELDWIDTHS FPAT FUNCTAB IGNORECASE PROCINFO RT SYMTAB and asort
  asorti compl isarray lshift mktime or patsplit rshift strftime strtonum switch typeof
  xor`.split(/\s+/),
);

export function requireModelled(name: string): void {
  if (NOT_MODELLED.has(name)) throw notModelled(`gawk's ${name}`, '');
}

const BLANKS = /(?:[ \t\r]+|\\\r?\n)*(?:#[^\n]*)?/y;
const NUMBER = /0[xX][\da-fA-F]+|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?/y;
const OPERATOR = /\+\+|--|&&|\|[|&]|>>|!~|\*\*=?|[-+*/%^<>=!]=/y;
const TOKEN = new RegExp(`[A-Za-z_]\\w*|${NUMBER.source}|${OPERATOR.source}|.`, 'suy');
const REGEX_PIECE = /\[\^?\]?(?:\[:\w+:\]|\\.|(?!\[:\w+:\])[^\]\\\n])*\]|\\.|[^/[\\\n]+/sy;

/** Only the parser knows whether `/` divides or starts a pattern, so tokens are read on demand. */
export class Tokens {
  /** The empty string at the end. */
  next = '';
  readonly #process: Process;
  readonly #scanner: Scanner;
  readonly #origin: string;
  #depth = 0;

  /** @param origin What a message calls the source. */
  constructor(process: Process, source: string, origin: string) {
    this.#process = process;
    this.#scanner = new Scanner(source);
    this.#origin = origin;
    this.#look();
  }

  get isName(): boolean {
    return /^[A-Za-z_]/.test(this.next) && !KEYWORDS.has(this.next) && !isBuiltin(this.next);
  }

  get isNumber(): boolean {
    return /^\.?\d/.test(this.next);
  }

  /** Whether the source goes on like this, starting with the next token. */
  isAt(pattern: RegExp): boolean {
    return this.#scanner.peek(pattern) !== undefined;
  }

  take(): string {
    const token = this.next;
    this.#scanner.position += token.length;
    this.#look();
    return token;
  }

  accept(...tokens: string[]): string | undefined {
    return tokens.includes(this.next) ? this.take() : undefined;
  }

  expect(token: string): void {
    if (!this.accept(token)) throw this.error();
  }

  name(): string {
    if (!this.isName) throw this.error();
    return this.take();
  }

  skipNewlines(): void {
    while (this.next === '\n') this.take();
  }

  string(): string {
    const source = this.#quoted('"', /\\.|[^"\\\n]+/sy, 'string');
    return unescaped(source, (message) => {
      this.#process.err(`awk: ${this.#origin}:${this.#line}: warning: ${message}\n`);
    });
  }

  regex(): string {
    return this.#quoted('/', REGEX_PIECE, 'regexp');
  }

  nested<Result>(parse: () => Result): Result {
    const limit = SHELL_LIMITS.awkSyntaxDepth;
    if (++this.#depth > limit) throw new LimitError('the nesting of the program', limit, 'levels');
    const result = parse();
    this.#depth -= 1;
    return result;
  }

  error(cause = 'syntax error'): ProgramError {
    const { source, position } = this.#scanner;
    const lines = source.slice(0, position).split('\n');
    const column = lines.at(-1)?.length ?? 0;
    const [line = ''] = source.slice(position - column).split('\n');
    const prefix = `awk: ${this.#origin}:${lines.length}: `;
    return new ProgramError(`${prefix}${line}\n${prefix}${' '.repeat(column)}^ ${cause}`, 1);
  }

  get #line(): number {
    const { source, position } = this.#scanner;
    this.#process.spend(position * WORK_COSTS.character);
    return source.slice(0, position).split('\n').length;
  }

  #quoted(quote: string, piece: RegExp, what: string): string {
    const scanner = this.#scanner;
    scanner.skip(quote);
    let source = '';
    for (let more; (more = scanner.take(piece));) source += more;
    if (!scanner.skip(quote)) throw this.error(`unterminated ${what}`);
    this.#look();
    return source;
  }

  #look(): void {
    this.#process.spend(WORK_COSTS.item);
    this.#scanner.take(BLANKS);
    this.next = this.#scanner.peek(TOKEN) ?? '';
    requireModelled(this.next);
    if (this.next === '@' || this.next === '|&') throw notModelled(`gawk's ${this.next}`, '');
  }
}
