// Bash evaluates arithmetic as it reads it, after expansion, and a variable may hold an expression.
// So the parser's tree of the unexpanded text cannot be used.

import { WORK_COSTS } from '../../limits.ts';
import type { Bash } from '../bash.ts';
import { lengthOf, readVariable, writeVariable } from '../store.ts';
import { ArithmeticFault, BINARY, numberIn, UNARY, wrap } from './operators.ts';

const TOKENS = [
  /\d[\w@#]*/,
  /[A-Za-z_]\w*(?:\[(?:[^[\]]|\[[^[\]]*\])*\])?/,
  // Only beside a variable are these one operator: `1--1` is a subtraction.
  /(?:\+\+|--)(?:(?=\s*[A-Za-z_])|(?<=(?:\b[A-Za-z_]\w*|\])\s*..))/,
  /<<=|>>=|\*\*|<<|>>|&&|\|\||[-+*/%&|^<>=!]=|\S|$/,
];
const TOKEN = new RegExp(`\\s*(${TOKENS.map(({ source }) => source).join('|')})`, 'y');
const ASSIGNMENT = /^(?:[-+*/%&|^]|<<|>>)?=$/;
const DEEPEST = 200;

/** A variable, or an element of an array. */
interface Target {
  readonly name: string;
  readonly key?: string;
}

class Evaluation {
  readonly #bash: Bash;
  readonly #text: string;
  readonly #label: string;
  #depth: number;
  #token = '';
  #end = 0;
  /** Where the last token that was not the end starts. */
  #start = 0;
  /** Above zero in a branch that is not taken, which is read but has no effect. */
  #skipping = 0;

  constructor(bash: Bash, text: string, label: string, depth: number) {
    this.#bash = bash;
    this.#text = text;
    this.#label = label;
    this.#depth = depth;
  }

  result(): bigint {
    try {
      this.#advance();
      const value = this.#isAt('') ? 0n : this.#list();
      if (this.#isAt('')) return value;
      if (ASSIGNMENT.test(this.#token))
        throw new ArithmeticFault('attempted assignment to non-variable');
      const isKnown = /^[\w()?:,~!]/.test(this.#token);
      throw new ArithmeticFault(
        isKnown ? 'syntax error in expression' : 'syntax error: invalid arithmetic operator',
      );
    } catch (error) {
      if (!(error instanceof ArithmeticFault)) throw error;
      const isNumber = /base|number/.test(error.message);
      const text = isNumber ? this.#text.slice(0, this.#end) : this.#text;
      const place = `(error token is "${text.slice(this.#start)}")`;
      throw this.#bash.abort(`${this.#label}${text.trimStart()}: ${error.message} ${place}`);
    }
  }

  #isAt(token: string): boolean {
    return this.#token === token;
  }

  /** Moves on, and returns the token that it has passed. */
  #advance(): string {
    const passed = this.#token;
    TOKEN.lastIndex = this.#end;
    this.#token = TOKEN.exec(this.#text)?.[1] ?? '';
    this.#end = TOKEN.lastIndex;
    if (this.#token !== '') this.#start = this.#end - this.#token.length;
    this.#bash.process.spend(WORK_COSTS.item);
    return passed;
  }

  #expect(token: string, fault: string): void {
    if (!this.#isAt(token)) throw new ArithmeticFault(fault);
    this.#advance();
  }

  #nested(read: () => bigint, isSkipped = false): bigint {
    if (++this.#depth > DEEPEST) throw new ArithmeticFault('expression recursion level exceeded');
    this.#skipping += Number(isSkipped);
    const value = read();
    this.#skipping -= Number(isSkipped);
    this.#depth -= 1;
    return value;
  }

  #valueOfText(text: string): bigint {
    return this.#nested(() => new Evaluation(this.#bash, text, this.#label, this.#depth).result());
  }

  #list(): bigint {
    let value = this.#assignment();
    while (this.#isAt(',')) {
      this.#advance();
      value = this.#assignment();
    }
    return value;
  }

  #assignment(): bigint {
    TOKEN.lastIndex = this.#end;
    const sign = TOKEN.exec(this.#text)?.[1] ?? '';
    if (!/^[A-Za-z_]/.test(this.#token) || !ASSIGNMENT.test(sign)) return this.#conditional();
    const target = this.#target();
    const before = sign === '=' ? 0n : this.#read(target);
    this.#advance();
    const start = this.#start;
    const right = this.#nested(() => this.#assignment());
    return this.#write(
      target,
      sign === '=' ? right : this.#apply(sign.slice(0, -1), before, right, start),
    );
  }

  #conditional(): bigint {
    const condition = this.#binary(0);
    if (!this.#isAt('?')) return condition;
    this.#advance();
    const chosen = this.#nested(() => this.#list(), condition === 0n);
    this.#expect(':', "`:' expected for conditional expression");
    const other = this.#nested(() => this.#conditional(), condition !== 0n);
    return condition === 0n ? other : chosen;
  }

  #binary(loosest: number): bigint {
    let left = this.#unary();
    for (;;) {
      const level = BINARY.get(this.#token)?.level ?? -1;
      if (level < loosest) return left;
      const sign = this.#advance();
      const start = this.#start;
      const isDecided = sign === (left === 0n ? '&&' : '||');
      const right = this.#nested(() => this.#binary(sign === '**' ? level : level + 1), isDecided);
      left = this.#apply(sign, left, right, start);
    }
  }

  /** @param start Where the right operand starts, which an error points to. */
  #apply(sign: string, left: bigint, right: bigint, start: number): bigint {
    if (this.#skipping > 0) return 0n;
    if (right === 0n && '/%'.includes(sign)) this.#start = start;
    return wrap(BigInt(BINARY.get(sign)?.apply(left, right) ?? 0));
  }

  #unary(): bigint {
    const operation = UNARY.get(this.#token);
    if (!operation && !this.#isAt('++') && !this.#isAt('--')) return this.#operand();
    const sign = this.#advance();
    if (operation) return wrap(operation(this.#nested(() => this.#unary())));
    const target = this.#target();
    return this.#write(target, this.#read(target) + (sign === '++' ? 1n : -1n));
  }

  #operand(): bigint {
    if (this.#isAt('(')) {
      this.#advance();
      const value = this.#nested(() => this.#list());
      this.#expect(')', "missing `)'");
      return value;
    }
    if (/^\d/.test(this.#token)) {
      const value = numberIn(this.#token);
      this.#advance();
      return value;
    }
    const target = this.#target();
    const value = this.#read(target);
    if (this.#isAt('++') || this.#isAt('--')) {
      this.#write(target, value + (this.#advance() === '++' ? 1n : -1n));
    }
    return value;
  }

  #target(): Target {
    const [, name, subscript] = /^([A-Za-z_]\w*)(?:\[(.*)\])?$/s.exec(this.#token) ?? [];
    if (name === undefined) throw new ArithmeticFault('syntax error: operand expected');
    this.#advance();
    const variable = this.#bash.variables.find(name);
    if (subscript === undefined || variable?.attributes.has('A') || this.#skipping > 0) {
      return { name, key: subscript };
    }
    const index = Number(this.#valueOfText(subscript));
    return { name, key: String(index < 0 ? index + lengthOf(this.#bash, variable) : index) };
  }

  #read({ name, key }: Target): bigint {
    if (this.#skipping > 0) return 0n;
    const text = readVariable(this.#bash, name, key);
    if (text === undefined && key === undefined && this.#bash.options.has('nounset')) {
      throw this.#bash.die(`${name}: unbound variable`);
    }
    return this.#valueOfText(text ?? '');
  }

  #write({ name, key }: Target, value: bigint): bigint {
    if (this.#skipping === 0) writeVariable(this.#bash, name, String(wrap(value)), key);
    return wrap(value);
  }
}

/** @param label Names the command in an error, such as `let: `. @throws {LineAbort} */
export function evaluate(bash: Bash, expression: string, label: string): bigint {
  return new Evaluation(bash, expression, label, 0).result();
}
