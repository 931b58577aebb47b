import { WORK_COSTS } from '../../limits.ts';
import { joinWithinLimit } from '../../streams.ts';
import type { Task } from '../../task.ts';
import { Evaluator } from './evaluator.ts';
import { format } from './format.ts';
import type { Runtime } from './runtime.ts';
import type { AwkProgram, Expression, Loop, Print, Rule, Statement } from './syntax.ts';
import { fatal, type AwkArray, type Value } from './values.ts';
import { Variable } from './variables.ts';

/** How a statement ends, if not by running to its end. */
type Jump = 'break' | 'continue' | 'next' | 'nextfile' | 'exit' | { readonly returned: Value };

/** Carries `next`, `nextfile` or `exit` out of the expression that called a function. */
class JumpFromFunction extends Error {
  readonly jump: Jump;

  constructor(jump: Jump) {
    super();
    this.jump = jump;
  }
}

/** POSIX leaves the order open. Whole numbers come in order, as in gawk, after all other keys. */
function keysInOrder(array: AwkArray): string[] {
  const rank = (key: string): number => (/^(?:0|[1-9]\d{0,9})$/.test(key) ? Number(key) : -1);
  const ranked = Array.from(array.keys(), (key) => ({ key, rank: rank(key) }));
  return ranked.sort((one, other) => one.rank - other.rank).map(({ key }) => key);
}

export class Interpreter {
  readonly #runtime: Runtime;
  readonly #program: AwkProgram;
  readonly #awk: Evaluator;
  readonly #openRanges = new Set<Rule>();
  #status = 0;

  constructor(runtime: Runtime, program: AwkProgram) {
    this.#runtime = runtime;
    this.#program = program;
    this.#awk = new Evaluator(runtime, (name, args) => this.#call(name, args));
  }

  *run(): Task<number> {
    const { begin, rules, end } = this.#program;
    const { input, fields, channels } = this.#awk;
    try {
      let jump = yield* this.#outermost(this.#executeAll(begin));
      while (jump !== 'exit' && rules.length + end.length > 0) {
        const record = yield* input.next();
        if (record === undefined) break;
        fields.record = record;
        jump = yield* this.#outermost(this.#applyRules());
        if (jump === 'nextfile') input.skipFile();
      }
      yield* this.#outermost(this.#executeAll(end));
      yield* channels.closeAll();
      return this.#status;
    } finally {
      channels.abandon();
    }
  }

  *#outermost(task: Task<Jump | undefined>): Task<Jump | undefined> {
    try {
      return yield* task;
    } catch (error) {
      if (error instanceof JumpFromFunction) return error.jump;
      throw error;
    }
  }

  *#applyRules(): Task<Jump | undefined> {
    for (const rule of this.#program.rules) {
      const { from, to, action } = rule;
      if (from && !this.#openRanges.has(rule) && !(yield* this.#awk.holds(from))) continue;
      if (to && !(yield* this.#awk.holds(to))) this.#openRanges.add(rule);
      else this.#openRanges.delete(rule);
      const jump = yield* this.#execute(action);
      if (jump) return jump;
    }
    return undefined;
  }

  *#executeAll(statements: readonly Statement[]): Task<Jump | undefined> {
    for (const statement of statements) {
      const jump = yield* this.#execute(statement);
      if (jump) return jump;
    }
    return undefined;
  }

  #execute(statement: Statement): Task<Jump | undefined> {
    return this.#awk.nested(this.#perform(statement));
  }

  *#perform(node: Statement): Task<Jump | undefined> {
    const awk = this.#awk;
    const { variables } = this.#runtime;
    switch (node.kind) {
      case 'block':
        return yield* this.#executeAll(node.body);
      case 'expression':
        yield* awk.value(node.expression);
        return undefined;
      case 'print':
      case 'printf':
        yield* this.#print(node);
        return undefined;
      case 'if': {
        const branch = (yield* awk.holds(node.test)) ? node.ifTrue : node.ifFalse;
        return branch && (yield* this.#execute(branch));
      }
      case 'loop':
        return yield* this.#loop(node);
      case 'each':
        return yield* this.#each(variables.named(node.key), node.name, node.body);
      case 'delete':
        if (node.keys) variables.named(node.name).array.delete(yield* awk.key(node.keys));
        else variables.named(node.name).array.clear();
        return undefined;
      case 'return':
        return { returned: node.value && (yield* awk.value(node.value)) };
      case 'exit':
        if (node.value) this.#status = this.#runtime.number(yield* awk.value(node.value)) & 0xff;
        return 'exit';
      default:
        return node.kind;
    }
  }

  *#loop({ start, test, step, body, isTestedAfter = false }: Loop): Task<Jump | undefined> {
    if (start) yield* this.#execute(start);
    for (let isFree = isTestedAfter; isFree || !test || (yield* this.#awk.holds(test));) {
      isFree = false;
      const jump = yield* this.#execute(body);
      if (jump && jump !== 'continue') return jump === 'break' ? undefined : jump;
      if (step) yield* this.#execute(step);
      yield* this.#runtime.process.pace();
    }
    return undefined;
  }

  *#each(variable: Variable, name: string, body: Statement): Task<Jump | undefined> {
    const { array } = this.#runtime.variables.named(name);
    this.#runtime.spend(array.size * WORK_COSTS.item);
    for (const key of keysInOrder(array)) {
      variable.value = key;
      const jump = yield* this.#execute(body);
      if (jump && jump !== 'continue') return jump === 'break' ? undefined : jump;
      yield* this.#runtime.process.pace();
    }
    return undefined;
  }

  *#print({ kind, args, to }: Print): Task {
    const runtime = this.#runtime;
    const values = yield* this.#awk.values(args);
    const text =
      kind === 'print'
        ? this.#line(values)
        : format(runtime.text(values[0]), values.slice(1), runtime);
    if (to) yield* this.#awk.channels.write(to.operator, yield* this.#awk.text(to.target), text);
    else runtime.process.out(text);
  }

  #line(values: readonly Value[]): string {
    const runtime = this.#runtime;
    const texts = values.map((value) => runtime.textToJoin(value, 'OFMT'));
    const line = texts.reduce((all, text) => joinWithinLimit(all + runtime.setting('OFS'), text));
    return line + runtime.setting('ORS');
  }

  /** An array is passed as itself, and so is a variable that may yet become one. */
  *#parameter(name: string, argument: Expression | undefined): Task<Variable> {
    const isNamed = argument?.kind === 'variable' && argument.name !== 'NF';
    const shared = isNamed ? this.#runtime.variables.named(argument.name) : undefined;
    if (shared?.isArray || shared?.isUnused) return new Variable(name, shared);
    const variable = new Variable(name);
    if (argument) variable.value = yield* this.#awk.value(argument);
    return variable;
  }

  *#call(name: string, args: readonly Expression[]): Task<Value> {
    const { variables } = this.#runtime;
    const definition = this.#program.functions.get(name);
    if (!definition) throw fatal(`function \`${name}' not defined`);
    const { parameters, body } = definition;
    if (args.length > parameters.length) {
      throw fatal(`function \`${name}' called with more arguments than declared`);
    }
    this.#runtime.spend(WORK_COSTS.item + parameters.length * WORK_COSTS.operation);
    const locals = new Map<string, Variable>();
    for (const [index, parameter] of parameters.entries()) {
      locals.set(parameter, yield* this.#parameter(parameter, args[index]));
    }
    const callers = variables.locals;
    variables.locals = locals;
    const jump = yield* this.#execute(body);
    variables.locals = callers;
    if (typeof jump !== 'string') return jump?.returned;
    // Making an error records the stack, which is slow.
    this.#runtime.spend(WORK_COSTS.command);
    variables.locals = new Map();
    throw new JumpFromFunction(jump);
  }
}
