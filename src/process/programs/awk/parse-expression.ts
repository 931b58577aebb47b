import { notModelled } from '../../errors.ts';
import { ARITIES, isBuiltin, isPlace } from './syntax.ts';
import type { BuiltinName, Expression, Place } from './syntax.ts';
import type { Tokens } from './tokens.ts';

const ASSIGNMENTS = ['=', '+=', '-=', '*=', '/=', '%=', '^=', '**='];
const COMPARISONS = ['<', '<=', '==', '!=', '>='];
const OPERAND_START = /^(?:[\w"$(!]|\.\d|\+\+|--)$/;
const ONE: Expression = { kind: 'constant', value: 1 };

export const WHOLE_RECORD: Place = { kind: 'field', index: { kind: 'constant', value: 0 } };

/** From the loosest operator to the tightest. */
export class ExpressionParser {
  readonly #tokens: Tokens;
  /** Among the arguments of `print`, `>` and `|` redirect. */
  readonly #isInPrint: boolean;
  /** An operand that has been read, and starts what is parsed next. */
  #first: Expression | undefined;

  constructor(tokens: Tokens, isInPrint = false) {
    this.#tokens = tokens;
    this.#isInPrint = isInPrint;
  }

  /** @param first The first operand, if it has been read already. */
  expression(first?: Expression): Expression {
    const tokens = this.#tokens;
    this.#first = first;
    return tokens.nested(() => {
      const test = this.#chain(['||'], () => this.#chain(['&&'], () => this.#membership()));
      if (!tokens.accept('?')) return test;
      tokens.skipNewlines();
      const ifTrue = this.expression();
      tokens.expect(':');
      tokens.skipNewlines();
      return { kind: 'choice', test, ifTrue, ifFalse: this.expression() };
    });
  }

  list(first?: Expression): Expression[] {
    const items = [this.expression(first)];
    while (this.#tokens.accept(',')) {
      this.#tokens.skipNewlines();
      items.push(this.expression());
    }
    return items;
  }

  /** A list after its opening bracket. */
  listUntil(close: string): Expression[] {
    const items = new ExpressionParser(this.#tokens).list();
    this.#tokens.expect(close);
    return items;
  }

  /** What a list in parentheses stands for. With more than one item, `in` must follow. */
  parenthesised(keys: readonly Expression[]): Expression {
    const [inner] = keys;
    if (inner && keys.length === 1) return { kind: 'group', inner };
    this.#tokens.expect('in');
    return { kind: 'in', keys, name: this.#tokens.name() };
  }

  concatenation(): Expression {
    let left = this.#sum();
    while (this.#isAtOperand()) left = { kind: 'binary', operator: ' ', left, right: this.#sum() };
    return left;
  }

  #isAtOperand(): boolean {
    const { next, isName, isNumber } = this.#tokens;
    return isName || isNumber || isBuiltin(next) || OPERAND_START.test(next);
  }

  #chain(operators: string[], operand: () => Expression): Expression {
    let left = operand();
    for (let operator; (operator = this.#tokens.accept(...operators));) {
      if (operator === '&&' || operator === '||') this.#tokens.skipNewlines();
      left = { kind: 'binary', operator, left, right: operand() };
    }
    return left;
  }

  #membership(): Expression {
    let left = this.#chain(['~', '!~'], () => this.#comparison());
    while (this.#tokens.accept('in')) {
      this.#first = { kind: 'in', keys: [left], name: this.#tokens.name() };
      left = this.#chain(['~', '!~'], () => this.#comparison());
    }
    return left;
  }

  #comparison(): Expression {
    const left = this.#piped();
    const operator = this.#tokens.accept(...COMPARISONS, ...(this.#isInPrint ? [] : ['>']));
    if (!operator) return left;
    const right = this.#piped();
    if (COMPARISONS.includes(this.#tokens.next)) throw this.#tokens.error();
    return { kind: 'binary', operator, left, right };
  }

  #piped(): Expression {
    const target = this.concatenation();
    if (this.#isInPrint || !this.#tokens.accept('|')) return target;
    this.#tokens.expect('getline');
    return { kind: 'getline', place: this.#optionalPlace(), from: { operator: '|', target } };
  }

  #sum(): Expression {
    return this.#chain(['+', '-'], () => this.#chain(['*', '/', '%'], () => this.#unary()));
  }

  #unary(): Expression {
    const tokens = this.#tokens;
    const operator = this.#first ? undefined : tokens.accept('!', '-', '+');
    if (operator) return { kind: 'unary', operator, operand: tokens.nested(() => this.#unary()) };
    const left = this.#first ?? this.#change();
    this.#first = undefined;
    if (!tokens.accept('^', '**')) return left;
    return { kind: 'binary', operator: '^', left, right: tokens.nested(() => this.#unary()) };
  }

  /** An operand, with what changes it: `++`, `--` or an assignment. */
  #change(): Expression {
    const tokens = this.#tokens;
    const place = this.#primary();
    if (!isPlace(place)) return place;
    const postfix = tokens.accept('++', '--');
    if (postfix) return { kind: 'postfix', place, change: postfix === '++' ? 1 : -1 };
    const operator = tokens.accept(...ASSIGNMENTS)?.slice(0, -1);
    if (operator === undefined) return place;
    return {
      kind: 'assign',
      place,
      operator: operator.replace('**', '^'),
      value: this.expression(),
    };
  }

  #primary(): Expression {
    const tokens = this.#tokens;
    const { next } = tokens;
    if (tokens.isNumber) {
      const digits = tokens.take();
      const value = /^0[0-7]+$/.test(digits) ? parseInt(digits, 8) : Number(digits);
      return { kind: 'constant', value };
    }
    if (next === '"') return { kind: 'constant', value: tokens.string() };
    if (next.startsWith('/')) return { kind: 'regex', source: tokens.regex() };
    if (tokens.accept('(')) return this.parenthesised(this.listUntil(')'));
    if (tokens.accept('++', '--')) {
      return { kind: 'assign', place: this.#place(), operator: next.charAt(0), value: ONE };
    }
    if (tokens.accept('getline')) {
      const place = this.#optionalPlace();
      const target = tokens.accept('<') ? tokens.nested(() => this.#sum()) : undefined;
      return { kind: 'getline', place, from: target && { operator: '<', target } };
    }
    if (isBuiltin(next)) return this.#builtin(next);
    if (!tokens.isAt(/\w+\(/y)) return this.#place();
    return { kind: 'call', name: tokens.name(), args: this.#arguments() };
  }

  #arguments(): Expression[] {
    this.#tokens.expect('(');
    return this.#tokens.accept(')') ? [] : this.listUntil(')');
  }

  #builtin(name: BuiltinName): Expression {
    const tokens = this.#tokens;
    tokens.take();
    const args = name === 'length' && tokens.next !== '(' ? [] : this.#arguments();
    const [least, most] = ARITIES[name];
    if (args.length < least || args.length > most) {
      throw tokens.error(`${args.length} is invalid as number of arguments for ${name}`);
    }
    return { kind: 'builtin', name, args };
  }

  #optionalPlace(): Place | undefined {
    return this.#tokens.isName || this.#tokens.next === '$' ? this.#place() : undefined;
  }

  #place(): Place {
    const tokens = this.#tokens;
    if (tokens.accept('$')) {
      const isSigned = ['-', '+', '!'].includes(tokens.next);
      const index = tokens.nested(() => (isSigned ? this.#unary() : this.#primary()));
      return { kind: 'field', index };
    }
    const name = tokens.name();
    if (!tokens.accept('[')) return { kind: 'variable', name };
    const keys = this.listUntil(']');
    if (tokens.next === '[') throw notModelled("gawk's array of arrays", 'Write a[i, j].');
    return { kind: 'element', name, keys };
  }
}
