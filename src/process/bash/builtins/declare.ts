// Making, marking, showing and removing variables.

import type { Task } from '../../task.ts';
import { assignText, assignWord, splitTarget } from '../assign.ts';
import type { Bash } from '../bash.ts';
import { calculate, subscriptOf } from '../calculate.ts';
import { LineAbort } from '../jumps.ts';
import { dollarQuoted } from '../quote.ts';
import { elementsOf } from '../store.ts';
import { sourceOf } from '../syntax/source.ts';
import { BuiltinError, forEachOperand, notAName, readOptions } from './builtin.ts';
import type { Argument, Builtin, Call } from './builtin.ts';

/** In the order in which `declare -p` shows them. */
const ATTRIBUTES = ['a', 'A', 'i', 'r', 'x', 'l', 'u'];

function quoted(text: string): string {
  return dollarQuoted(text) ?? `"${text.replace(/["$\\`]/g, '\\$&')}"`;
}

function show({ variables, process }: Bash, name: string): undefined {
  const variable = variables.find(name);
  if (!variable) throw new BuiltinError(`${name}: not found`);
  const { value, attributes } = variable;
  const isIndexed = value instanceof Map && !attributes.has('A');
  const letters = ATTRIBUTES.filter((one) => attributes.has(one) || (one === 'a' && isIndexed));
  let shown = typeof value === 'string' ? `=${quoted(value)}` : '';
  if (value instanceof Map) {
    const elements = elementsOf(variable).map(
      ([key, text]) => `[${/[^\w.:/-]/.test(key) ? quoted(key) : key}]=${quoted(text)}`,
    );
    shown = `=(${elements.join(' ')}${isIndexed || value.size === 0 ? '' : ' '})`;
  }
  process.out(`declare -${letters.join('') || '-'} ${name}${shown}\n`);
}

interface Marks {
  readonly added: readonly string[];
  readonly removed: readonly string[];
  readonly scope: 'function' | undefined;
}

function* declareOne(bash: Bash, argument: Argument, { added, removed, scope }: Marks): Task {
  const written = typeof argument === 'string' ? argument : argument.name;
  const [, left = '', plus, text] = /^([^=]*?)(?:(\+?)=(.*))?$/s.exec(written) ?? [];
  const target = splitTarget(left);
  if (!target) throw new BuiltinError(notAName(written));
  const { name } = target;
  const assigns = text !== undefined || typeof argument !== 'string';
  if (assigns && bash.variables.find(name)?.attributes.has('r')) {
    throw new BuiltinError(`${name}: readonly variable`);
  }

  const variable = bash.variables.declare(name, scope);
  for (const letter of removed) variable.attributes.delete(letter);
  for (const letter of added) if (letter !== 'r') variable.attributes.add(letter);
  const isArray = added.includes('a') || added.includes('A');
  if (isArray && !(variable.value instanceof Map)) variable.value = new Map(elementsOf(variable));
  if (typeof argument !== 'string') yield* assignWord(bash, argument);
  if (text !== undefined) yield* assignText(bash, name, text, { ...target, append: plus === '+' });
  if (added.includes('r')) variable.attributes.add('r');
}

function onFunctions(
  call: Call,
  names: readonly string[],
  given: ReadonlyMap<string, string>,
): number {
  const { functions, exportedFunctions, process } = call.bash;
  const found =
    names.length > 0 ? names.filter((name) => functions.has(name)) : [...functions.keys()].sort();
  for (const name of found) {
    const body = functions.get(name)?.body;
    if (call.name === 'export' && given.has('n')) exportedFunctions.delete(name);
    else if (call.name === 'export' || given.has('x')) exportedFunctions.add(name);
    else if (given.has('F')) process.out(names.length > 0 ? `${name}\n` : `declare -f ${name}\n`);
    else if (body) process.out(`${name} () \n${sourceOf(body)}\n`);
  }
  return found.length < names.length ? 1 : 0;
}

/** @param implied The attribute that the command's name stands for. */
function declaration(letters: string, others: string, implied = ''): Builtin {
  return (call) => {
    const { bash, name } = call;
    if (name === 'local' && bash.depth.functions === 0) {
      throw new BuiltinError('can only be used in a function');
    }
    const { given, operands } = readOptions(call, letters, others);
    if (given.has('f') || given.has('F')) return onFunctions(call, operands, given);
    const removed = given.has('n') ? ['x'] : [];
    while (operands[0]?.startsWith('+'))
      removed.push(...(operands.shift()?.match(/[ilux]/g) ?? []));
    const marked = ATTRIBUTES.filter((letter) => given.has(letter) || letter === implied);

    if (operands.length === 0 || (given.has('p') && !implied)) {
      const all = [...bash.variables.all]
        .filter(([, { attributes }]) => marked.every((letter) => attributes.has(letter)))
        .map(([known]) => known);
      return forEachOperand(call, operands.length > 0 ? operands : all.sort(), (one) =>
        show(bash, one),
      );
    }
    const isLocal = !implied && bash.depth.functions > 0 && !given.has('g');
    const marks: Marks = {
      added: marked.filter((letter) => !removed.includes(letter)),
      removed,
      scope: isLocal ? 'function' : undefined,
    };
    return forEachOperand(call, call.written.slice(-operands.length), (argument) =>
      declareOne(bash, argument, marks),
    );
  };
}

function* unsetOne(bash: Bash, written: string, given: ReadonlyMap<string, string>): Task {
  const { name = written, subscript } = splitTarget(written) ?? {};
  const variable = given.has('f') ? undefined : bash.variables.find(name);
  if (!variable && !given.has('v')) bash.functions.delete(written);
  if (variable?.attributes.has('r'))
    throw new BuiltinError(`${name}: cannot unset: readonly variable`);
  if (!variable) return;
  const { value } = variable;
  if (subscript === undefined || !(value instanceof Map)) bash.variables.unset(name);
  else if (subscript === '@' || subscript === '*') value.clear();
  else value.delete(yield* subscriptOf(bash, name, subscript));
}

const unset: Builtin = (call) => {
  const { given, operands } = readOptions(call, 'fv', 'n');
  return forEachOperand(call, operands, (written) => unsetOne(call.bash, written, given));
};

function* evaluateEach({ bash, args }: Call): Task<number> {
  if (args.length === 0) throw new BuiltinError('expression expected');
  let value = 0n;
  try {
    for (const expression of args) value = yield* calculate(bash, expression, 'let: ');
  } catch (error) {
    if (error instanceof LineAbort) return 1;
    throw error;
  }
  return value === 0n ? 1 : 0;
}

const declare = declaration('aAfFgilprux', 'Int');

export const BUILTINS = {
  declare,
  typeset: declare,
  local: declare,
  export: declaration('fnp', '', 'x'),
  readonly: declaration('aAp', 'f', 'r'),
  unset,
  let: evaluateEach,
};
