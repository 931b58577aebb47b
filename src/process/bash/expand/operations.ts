// `${…}` in all its forms.

import type {
  ParameterCaseOperation,
  ParameterDefaultOperation,
  ParameterExpansionPart,
  ParameterOperation,
  ParameterReplaceOperation,
  ParameterSliceOperation,
  Word,
} from 'unbash';
import { FatalError } from '../../errors.ts';
import { WORK_COSTS } from '../../limits.ts';
import { joinWithinLimit } from '../../streams.ts';
import type { Task } from '../../task.ts';
import type { Bash } from '../bash.ts';
import { calculate, subscriptOf } from '../calculate.ts';
import { dollarQuoted, singleQuoted } from '../quote.ts';
import { elementsOf, readVariable, writeVariable } from '../store.ts';
import { NAME } from '../variables.ts';
import { piecesOfValue, requireSet, single, valueOf, type Value } from './parameters.ts';
import { Pattern } from '../../pattern.ts';
import { patternOf, textOf, type Piece } from './pieces.ts';

/** What an operation needs of the word that it stands in. */
export interface Site {
  readonly bash: Bash;
  readonly isQuoted: boolean;
  readonly expand: (word: Word, isQuoted: boolean) => Task<Piece[]>;
}

interface Reference {
  readonly name: string;
  readonly key?: string;
  readonly value: Value;
}

function* lookUp(bash: Bash, name: string, subscript: string | undefined): Task<Reference> {
  if (subscript === undefined) return { name, value: valueOf(bash, name) };
  if (subscript === '@' || subscript === '*') {
    const items = elementsOf(bash.variables.find(name)).map(([, text]) => text);
    return { name, value: { items, list: subscript } };
  }
  const key = yield* subscriptOf(bash, name, subscript);
  return { name, key, value: single(readVariable(bash, name, key)) };
}

/** With `!`, the name of another variable, or an array's subscripts. */
function* referenceOf({ bash, expand }: Site, part: ParameterExpansionPart): Task<Reference> {
  const { parameter, prefix, index } = part;
  const subscript = index && textOf(yield* expand(index, false));
  const direct = yield* lookUp(bash, parameter, subscript);
  if (prefix !== '!') return direct;
  const { items, list } = direct.value;
  if (list && index) {
    const keys = elementsOf(bash.variables.find(parameter)).map(([key]) => key);
    return { name: parameter, value: { items: keys, list } };
  }
  const [target] = items;
  if (target === undefined) throw bash.abort(`${parameter}: invalid indirect expansion`);
  const [, name, inner] = /^(\w+|[@*#?$!-])(?:\[(.+)\])?$/s.exec(target) ?? [];
  if (name === undefined) throw bash.abort(`${target}: invalid variable name`);
  return yield* lookUp(bash, name, inner);
}

function* withDefault(
  { bash, isQuoted, expand }: Site,
  { name, key, value }: Reference,
  { operator, operand }: ParameterDefaultOperation,
): Task<Piece[]> {
  const testsEmpty = operator.startsWith(':');
  const isMissing = value.items.length === 0 || (testsEmpty && value.items.join(' ') === '');
  if (isMissing === operator.endsWith('+')) {
    return piecesOfValue(bash, isMissing ? { items: [], list: value.list } : value, isQuoted);
  }
  const pieces = yield* expand(operand, isQuoted);
  if (operator.endsWith('?')) {
    const standard = testsEmpty ? 'parameter null or not set' : 'parameter not set';
    throw bash.die(`${name}: ${textOf(pieces) || standard}`);
  }
  if (!operator.endsWith('=')) {
    return pieces.map(({ text, kind }) => ({ text, kind: kind === 'written' ? 'expanded' : kind }));
  }
  if (!NAME.test(name)) throw bash.abort(`$${name}: cannot assign in this way`);
  writeVariable(bash, name, textOf(pieces), key);
  return piecesOfValue(bash, single(textOf(pieces)), isQuoted);
}

type Edit = (text: string) => string;

/** @param sign Has `%` for the end of the text, and two characters for the longest match. */
function endReplacer(bash: Bash, source: string, sign: string, replace: Edit): Edit {
  const isAtEnd = sign.includes('%');
  const pattern = new Pattern(bash.process, source, isAtEnd);
  return (text) => {
    const characters = Array.from(text);
    const lengths = pattern.endsFrom(isAtEnd ? characters.toReversed() : characters, 0);
    const length = lengths.at(sign.length > 1 ? -1 : 0);
    if (length === undefined) return text;
    const cut = isAtEnd ? characters.length - length : length;
    const [left, right] = [characters.slice(0, cut).join(''), characters.slice(cut).join('')];
    return isAtEnd ? left + replace(right) : replace(left) + right;
  };
}

function* replacer({ bash, expand }: Site, operation: ParameterReplaceOperation): Task<Edit> {
  const { operator } = operation;
  const source = patternOf(yield* expand(operation.pattern, false));
  const pieces = yield* expand(operation.replacement, false);
  const replace: Edit = (matched) =>
    pieces
      .map(({ text, kind }) =>
        kind === 'quoted' ? text : text.replace(/\\[&\\]|&/g, (mark) => mark[1] ?? matched),
      )
      .join('');
  if (/[#%]/.test(operator)) return endReplacer(bash, source, operator, replace);

  const pattern = new Pattern(bash.process, source);
  return (text) => {
    if (text === '') return source !== '' && pattern.matches('') ? replace('') : '';
    const characters = Array.from(text);
    let result = '';
    for (let start = 0; start < characters.length;) {
      const end = pattern.endsFrom(characters, start).at(-1) ?? start;
      const isMatch = end > start;
      const passed = characters.slice(start, isMatch ? end : start + 1).join('');
      result = joinWithinLimit(result, isMatch ? replace(passed) : passed, 'a word');
      start = isMatch ? end : start + 1;
      if (isMatch && operator === '/') return result + characters.slice(start).join('');
    }
    return result;
  };
}

function* caseChanger({ bash, expand }: Site, operation: ParameterCaseOperation): Task<Edit> {
  const { operator, operand } = operation;
  const source = operand ? patternOf(yield* expand(operand, false)) : '';
  const pattern = new Pattern(bash.process, source || '?');
  const change: Edit = (one) => (operator.startsWith('^') ? one.toUpperCase() : one.toLowerCase());
  const scope = operator.length > 1 ? /./gsu : /^./su;
  return (text) => text.replace(scope, (one) => (pattern.matches(one) ? change(one) : one));
}

const TRANSFORMS = new Map<string, Edit>([
  ['Q', (text) => dollarQuoted(text) ?? singleQuoted(text)],
  ['U', (text) => text.toUpperCase()],
  ['L', (text) => text.toLowerCase()],
  ['u', (text) => text.replace(/^./su, (first) => first.toUpperCase())],
]);

function* editFor(site: Site, operation: ParameterOperation): Task<Edit | undefined> {
  switch (operation.type) {
    case 'Remove': {
      const source = patternOf(yield* site.expand(operation.operand, false));
      return endReplacer(site.bash, source, operation.operator, () => '');
    }
    case 'Replace':
      return yield* replacer(site, operation);
    case 'CaseModification':
      return yield* caseChanger(site, operation);
    case 'Transform': {
      const { text } = operation.operand;
      if (!/^[EPAKak]$/.test(text)) return TRANSFORMS.get(text);
      throw new FatalError(`matchbook: \${name@${text}} is not modelled.`, 2);
    }
    default:
      return undefined;
  }
}

function* slice(
  site: Site,
  { name, value }: Reference,
  operation: ParameterSliceOperation,
): Task<Value> {
  const { bash, expand } = site;
  function* numberIn(word: Word): Task<number> {
    return Number(yield* calculate(bash, textOf(yield* expand(word, true)), `${name}: `));
  }
  const offset = yield* numberIn(operation.offset);
  const length = operation.length ? yield* numberIn(operation.length) : Infinity;
  const tooShort = (): Error =>
    bash.abort(`${operation.length?.text ?? ''}: substring expression < 0`);
  const { list } = value;
  if (!list) {
    const characters = Array.from(value.items.join(''));
    const start = offset < 0 ? characters.length + offset : offset;
    const end = length < 0 ? characters.length + length : start + length;
    if (start < 0 || start > characters.length) return single('');
    if (end < start) throw tooShort();
    return single(characters.slice(start, end).join(''));
  }
  if (length < 0) throw tooShort();
  // An array's offset is a subscript, and some subscripts may be missing.
  const numbered: Iterable<[string | number, string]> =
    name === list ? [bash.name, ...value.items].entries() : elementsOf(bash.variables.find(name));
  const elements = Array.from(numbered, ([key, text], at) => ({ index: Number(key) || at, text }));
  const start = offset < 0 ? (elements.at(-1)?.index ?? 0) + 1 + offset : offset;
  const rest = elements.filter(({ index }) => start >= 0 && index >= start);
  return { items: rest.slice(0, length).map(({ text }) => text), list };
}

export function* expandParameter(site: Site, part: ParameterExpansionPart): Task<Piece[]> {
  const { bash, isQuoted } = site;
  const { parameter, prefix, operation } = part;
  const bad = (): Error => bash.abort(`${part.text}: bad substitution`);
  const piecesOf = (value: Value): Piece[] => piecesOfValue(bash, value, isQuoted);
  const isNamed = NAME.test(parameter) || /^(?:\d+|[@*#?$!-])$/.test(parameter);
  if (!isNamed || (prefix === '#' && operation)) throw bad();
  if (operation?.type === 'Names') {
    const names = [...bash.variables.all.keys()].filter((name) => name.startsWith(parameter));
    return piecesOf({ items: names.sort(), list: operation.operator });
  }

  const reference = yield* referenceOf(site, part);
  const { items } = reference.value;
  bash.process.spend(items.length * WORK_COSTS.item + items.join('').length * WORK_COSTS.character);
  if (operation?.type === 'Default') return yield* withDefault(site, reference, operation);
  const { name, key, value } = reference;
  requireSet(bash, key === undefined ? name : `${name}[${key}]`, value);
  if (prefix === '#') {
    return piecesOf(single((value.list ? value.items : Array.from(value.items.join(''))).length));
  }
  if (!operation) return piecesOf(value);
  if (operation.type === 'Slice') {
    if (operation.offset.text === '' && !operation.length) throw bad();
    return piecesOf(yield* slice(site, reference, operation));
  }
  const edit = yield* editFor(site, operation);
  if (!edit) throw bad();
  return piecesOf({ items: value.items.map(edit), list: value.list });
}
