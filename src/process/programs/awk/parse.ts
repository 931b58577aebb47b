import { ExpressionParser, WHOLE_RECORD } from './parse-expression.ts';
import type { AwkProgram, Expression, Print, Statement } from './syntax.ts';
import type { Tokens } from './tokens.ts';

const ENDS = [';', '\n', '}', ''];
const REDIRECTIONS = ['>', '>>', '|'];
const PRINT_RECORD: Print = { kind: 'print', args: [WHOLE_RECORD] };

class Parser {
  readonly #tokens: Tokens;
  readonly #expressions: ExpressionParser;
  /** The statements that may leave the code being read. */
  #jumps: readonly string[] = [];

  constructor(tokens: Tokens) {
    this.#tokens = tokens;
    this.#expressions = new ExpressionParser(tokens);
  }

  addItems(program: AwkProgram): void {
    const tokens = this.#tokens;
    while (this.#afterEnds() !== '') {
      this.#jumps = [];
      if (tokens.accept('BEGIN')) program.begin.push(this.#block());
      else if (tokens.accept('END')) program.end.push(this.#block());
      else if (tokens.accept('function', 'func')) this.#addFunction(program);
      else this.#addRule(program);
    }
  }

  /** Skips the ends of statements, and returns the token that follows them. */
  #afterEnds(): string {
    while (this.#tokens.next === ';' || this.#tokens.next === '\n') this.#tokens.take();
    return this.#tokens.next;
  }

  #addFunction({ functions }: AwkProgram): void {
    const tokens = this.#tokens;
    if (functions.has(tokens.next)) {
      throw tokens.error(`function name \`${tokens.next}' previously defined`);
    }
    const name = tokens.name();
    const parameters: string[] = [];
    tokens.expect('(');
    while (!tokens.accept(')')) {
      if (parameters.length > 0) tokens.expect(',');
      tokens.skipNewlines();
      parameters.push(tokens.name());
    }
    tokens.skipNewlines();
    this.#jumps = ['next', 'nextfile', 'return'];
    functions.set(name, { parameters, body: this.#block() });
  }

  #addRule({ rules }: AwkProgram): void {
    const tokens = this.#tokens;
    const [from, to, extra] = tokens.next === '{' ? [] : this.#expressions.list();
    if (extra || ![...ENDS, '{'].includes(tokens.next)) throw tokens.error();
    this.#jumps = ['next', 'nextfile'];
    rules.push({ from, to, action: tokens.next === '{' ? this.#block() : PRINT_RECORD });
  }

  #block(): Statement {
    const body: Statement[] = [];
    this.#tokens.expect('{');
    while (this.#afterEnds() !== '}') body.push(this.#statement());
    this.#tokens.take();
    return { kind: 'block', body };
  }

  #statement(): Statement {
    const tokens = this.#tokens;
    tokens.skipNewlines();
    return tokens.nested(() => {
      if (tokens.next === '{') return this.#block();
      if (tokens.accept(';')) return { kind: 'block', body: [] };
      if (tokens.accept('if')) return this.#if();
      if (tokens.accept('for')) return this.#for();
      if (tokens.accept('while')) return { kind: 'loop', test: this.#test(), body: this.#body() };
      const statement = tokens.accept('do') ? this.#do() : (this.#jump() ?? this.#simple());
      if (!ENDS.includes(tokens.next)) throw tokens.error();
      tokens.accept(';');
      return statement;
    });
  }

  #test(): Expression {
    this.#tokens.expect('(');
    const test = this.#expressions.expression();
    this.#tokens.expect(')');
    return test;
  }

  #body(): Statement {
    const outer = this.#jumps;
    this.#jumps = [...outer, 'break', 'continue'];
    const body = this.#statement();
    this.#jumps = outer;
    return body;
  }

  #if(): Statement {
    const [test, ifTrue] = [this.#test(), this.#statement()];
    this.#tokens.skipNewlines();
    const ifFalse = this.#tokens.accept('else') ? this.#statement() : undefined;
    return { kind: 'if', test, ifTrue, ifFalse };
  }

  #do(): Statement {
    const body = this.#body();
    this.#tokens.skipNewlines();
    this.#tokens.expect('while');
    return { kind: 'loop', body, test: this.#test(), isTestedAfter: true };
  }

  #for(): Statement {
    const tokens = this.#tokens;
    tokens.expect('(');
    if (tokens.isAt(/\w+\s+in\s+\w+\s*\)/y)) {
      const key = tokens.name();
      tokens.expect('in');
      const name = tokens.name();
      tokens.expect(')');
      return { kind: 'each', key, name, body: this.#body() };
    }
    const start = this.#partBefore(';', () => this.#simple());
    const test = this.#partBefore(';', () => this.#expressions.expression());
    const step = this.#partBefore(')', () => this.#simple());
    return { kind: 'loop', start, test, step, body: this.#body() };
  }

  #partBefore<Part>(end: string, parse: () => Part): Part | undefined {
    const part = this.#tokens.next === end ? undefined : parse();
    this.#tokens.expect(end);
    this.#tokens.skipNewlines();
    return part;
  }

  #jump(): Statement | undefined {
    const tokens = this.#tokens;
    const kinds = ['break', 'continue', 'next', 'nextfile', 'return', 'exit'] as const;
    const kind = kinds.find((word) => word === tokens.next);
    if (!kind) return undefined;
    if (kind !== 'exit' && !this.#jumps.includes(kind)) {
      throw tokens.error(`\`${kind}' is not allowed here`);
    }
    tokens.take();
    if (kind !== 'exit' && kind !== 'return') return { kind };
    return { kind, value: ENDS.includes(tokens.next) ? undefined : this.#expressions.expression() };
  }

  #simple(): Statement {
    const tokens = this.#tokens;
    if (tokens.accept('print')) return this.#print('print');
    if (tokens.accept('printf')) return this.#print('printf');
    if (!tokens.accept('delete')) {
      return { kind: 'expression', expression: this.#expressions.expression() };
    }
    const name = tokens.name();
    const keys = tokens.accept('[') ? this.#expressions.listUntil(']') : undefined;
    return { kind: 'delete', name, keys };
  }

  #print(kind: Print['kind']): Statement {
    const tokens = this.#tokens;
    const parser = new ExpressionParser(tokens, true);
    const isAtEnd = (): boolean => [...ENDS, ...REDIRECTIONS, ')'].includes(tokens.next);
    // Parentheses hold either all the arguments or the start of the first.
    let args = tokens.accept('(') ? parser.listUntil(')') : undefined;
    if (!isAtEnd()) args = parser.list(args && parser.parenthesised(args));
    if (!args && kind === 'printf') throw tokens.error('printf: no arguments');
    const operator = tokens.accept(...REDIRECTIONS);
    const to = operator === undefined ? undefined : { operator, target: parser.concatenation() };
    return { kind, args: args ?? PRINT_RECORD.args, to };
  }
}

export function parse(sources: Iterable<Tokens>): AwkProgram {
  const program: AwkProgram = { begin: [], rules: [], end: [], functions: new Map() };
  for (const tokens of sources) new Parser(tokens).addItems(program);
  return program;
}
