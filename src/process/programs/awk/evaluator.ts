import { LimitError } from '../../errors.ts';
import { SHELL_LIMITS, WORK_COSTS } from '../../limits.ts';
import { joinWithinLimit } from '../../streams.ts';
import type { Task } from '../../task.ts';
import type { Regex } from '../regex/regex.ts';
import { BUILTINS } from './builtins.ts';
import { Channels } from './channels.ts';
import { Fields } from './fields.ts';
import { MainInput } from './main-input.ts';
import { operate } from './operators.ts';
import { WHOLE_RECORD } from './parse-expression.ts';
import { Random } from './random.ts';
import type { Runtime } from './runtime.ts';
import type { Binary, Expression, Getline, Place } from './syntax.ts';
import { fatal, fromInput, isTrue, type Value } from './values.ts';

/** Where a place keeps its value. */
interface Slot {
  value: Value;
}

type CallFunction = (name: string, args: readonly Expression[]) => Task<Value>;

class Accessor implements Slot {
  readonly #get: () => Value;
  readonly #set: (value: Value) => void;

  constructor(get: () => Value, set: (value: Value) => void) {
    this.#get = get;
    this.#set = set;
  }

  get value(): Value {
    return this.#get();
  }

  set value(value: Value) {
    this.#set(value);
  }
}

/** Works out expressions. Any of them may have to wait, since it may hold a `getline`. */
export class Evaluator {
  readonly runtime: Runtime;
  readonly fields: Fields;
  readonly channels: Channels;
  readonly input: MainInput;
  readonly random = new Random();
  readonly #call: CallFunction;
  #depth = 0;

  constructor(runtime: Runtime, call: CallFunction) {
    this.runtime = runtime;
    this.fields = new Fields(runtime);
    this.channels = new Channels(runtime);
    this.input = new MainInput(runtime, this.channels);
    this.#call = call;
  }

  /** Runs one expression or statement inside another, without overflowing the host's stack. */
  *nested<Result>(task: Task<Result>): Task<Result> {
    this.runtime.spend(WORK_COSTS.operation);
    const limit = SHELL_LIMITS.awkDepth;
    if (this.#depth >= limit) throw new LimitError('the recursion in awk', limit, 'levels');
    this.#depth += 1;
    try {
      return yield* task;
    } finally {
      this.#depth -= 1;
    }
  }

  value(expression: Expression): Task<Value> {
    return this.nested(this.#evaluate(expression));
  }

  *values(expressions: readonly Expression[]): Task<Value[]> {
    const values: Value[] = [];
    for (const expression of expressions) values.push(yield* this.value(expression));
    return values;
  }

  *text(expression: Expression): Task<string> {
    return this.runtime.text(yield* this.value(expression));
  }

  *holds(expression: Expression): Task<boolean> {
    return isTrue(yield* this.value(expression));
  }

  *regex(expression: Expression): Task<Regex> {
    const isLiteral = expression.kind === 'regex';
    return this.runtime.regex(isLiteral ? expression.source : yield* this.text(expression));
  }

  *key(keys: readonly Expression[]): Task<string> {
    const { runtime } = this;
    const texts = (yield* this.values(keys)).map(runtime.text);
    return texts.reduce((key, text) => joinWithinLimit(key + runtime.setting('SUBSEP'), text));
  }

  *slot(place: Place): Task<Slot> {
    const { runtime, fields } = this;
    if (place.kind === 'field') {
      const index = Math.trunc(runtime.number(yield* this.value(place.index)));
      if (!(index >= 0)) throw fatal(`attempt to access field ${index}`);
      return new Accessor(
        () => fields.get(index),
        (value) => fields.set(index, value),
      );
    }
    if (place.kind === 'variable') {
      if (place.name !== 'NF') return runtime.variables.named(place.name);
      return new Accessor(
        () => fields.count,
        (value) => (fields.count = Math.trunc(runtime.number(value))),
      );
    }
    const key = yield* this.key(place.keys);
    const { array } = runtime.variables.named(place.name);
    if (!array.has(key)) {
      runtime.spend(WORK_COSTS.item);
      array.set(key, undefined);
    }
    return new Accessor(
      () => array.get(key),
      (value) => array.set(key, value),
    );
  }

  *#evaluate(node: Expression): Task<Value> {
    const { runtime } = this;
    switch (node.kind) {
      case 'constant':
        return node.value;
      case 'variable':
      case 'field':
      case 'element':
        return (yield* this.slot(node)).value;
      case 'regex':
        return Number(runtime.regex(node.source).test(this.fields.record));
      case 'group':
        return yield* this.value(node.inner);
      case 'unary': {
        const operand = yield* this.value(node.operand);
        if (node.operator === '!') return Number(!isTrue(operand));
        return node.operator === '-' ? -runtime.number(operand) : runtime.number(operand);
      }
      case 'binary':
        return yield* this.#binary(node);
      case 'choice':
        return yield* this.value((yield* this.holds(node.test)) ? node.ifTrue : node.ifFalse);
      case 'in': {
        const key = yield* this.key(node.keys);
        return Number(runtime.variables.named(node.name).array.has(key));
      }
      case 'assign': {
        const right = yield* this.value(node.value);
        const slot = yield* this.slot(node.place);
        return (slot.value = node.operator
          ? operate(runtime, node.operator, slot.value, right)
          : right);
      }
      case 'postfix': {
        const slot = yield* this.slot(node.place);
        const before = runtime.number(slot.value);
        slot.value = before + node.change;
        return before;
      }
      case 'getline':
        return yield* this.#getline(node);
      case 'builtin':
        runtime.spend(WORK_COSTS.item);
        return yield* BUILTINS[node.name](this, node.args);
      case 'call':
        return yield* this.#call(node.name, node.args);
    }
  }

  *#binary({ operator, left, right }: Binary): Task<Value> {
    if (operator === '&&') return Number((yield* this.holds(left)) && (yield* this.holds(right)));
    if (operator === '||') return Number((yield* this.holds(left)) || (yield* this.holds(right)));
    if (operator.endsWith('~')) {
      const text = yield* this.text(left);
      return Number((yield* this.regex(right)).test(text) === (operator === '~'));
    }
    return operate(this.runtime, operator, yield* this.value(left), yield* this.value(right));
  }

  *#getline({ place = WHOLE_RECORD, from }: Getline): Task<number> {
    const source = from
      ? this.channels.reader(yield* this.text(from.target), from.operator === '|')
      : this.input;
    if (!source) return -1;
    const record = yield* source.next();
    if (record === undefined) return 0;
    (yield* this.slot(place)).value = fromInput(record);
    return 1;
  }
}
