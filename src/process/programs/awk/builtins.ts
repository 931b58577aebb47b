import { notModelled } from '../../errors.ts';
import { WORK_COSTS } from '../../limits.ts';
import { joinWithinLimit } from '../../streams.ts';
import type { Task } from '../../task.ts';
import { inCase } from '../letter-case.ts';
import type { Match } from '../regex/regex.ts';
import type { Evaluator } from './evaluator.ts';
import { split } from './fields.ts';
import { format } from './format.ts';
import { WHOLE_RECORD } from './parse-expression.ts';
import { isPlace, type BuiltinName, type Expression } from './syntax.ts';
import { charactersOf, fatal, fromInput, slice, type AwkArray, type Value } from './values.ts';

type Builtin = (awk: Evaluator, args: readonly Expression[]) => Task<Value>;

/** The parser has checked the number of arguments, so this default is never used. */
const NOTHING: Expression = { kind: 'constant', value: '' };

function ofValues(call: (awk: Evaluator, ...values: Value[]) => Value): Builtin {
  return function* (awk, args) {
    return call(awk, ...(yield* awk.values(args)));
  };
}

function ofNumbers(call: (...numbers: number[]) => number): Builtin {
  return ofValues(({ runtime }, ...values) => call(...values.map((each) => runtime.number(each))));
}

function caseChange(letterCase: 'upper' | 'lower'): Builtin {
  return ofValues(({ runtime }, value) => {
    const text = runtime.text(value);
    runtime.spend(text.length * WORK_COSTS.operation);
    return inCase(text, letterCase);
  });
}

function emptiedArray(awk: Evaluator, argument: Expression, complaint: string): AwkArray {
  if (argument.kind !== 'variable') throw fatal(complaint);
  const { array } = awk.runtime.variables.named(argument.name);
  array.clear();
  return array;
}

function seconds({ runtime }: Evaluator): number {
  return Math.floor(runtime.process.now / 1000);
}

/** Fills in a replacement. `expand` gets each of its special pieces. */
function filled(
  { runtime }: Evaluator,
  pieces: readonly string[],
  expand: (special: string) => string,
): string {
  runtime.spend(pieces.length * WORK_COSTS.operation);
  const texts = pieces.map((piece, at) => (at % 2 === 0 ? piece : expand(piece)));
  return texts.reduce((text, more) => joinWithinLimit(text, more, 'a string'));
}

const SUB_ESCAPES = new Map(Object.entries({ '\\\\\\&': '\\&', '\\\\\\\\': '\\\\', '\\&': '&' }));

function substitution(last: number): Builtin {
  return function* (awk, [pattern = NOTHING, replacement = NOTHING, target = WHOLE_RECORD]) {
    const regex = yield* awk.regex(pattern);
    const pieces = (yield* awk.text(replacement)).split(/(\\{4}|\\{0,3}&)/);
    const slot = isPlace(target) ? yield* awk.slot(target) : undefined;
    const before = slot ? awk.runtime.text(slot.value) : yield* awk.text(target);
    const { text, count } = regex.replace(before, [1, last], (match) => {
      const matched = match.group(0) ?? '';
      const expand = (special: string): string =>
        SUB_ESCAPES.get(special) ?? (special === '&' ? matched : `\\${matched}`);
      return filled(awk, pieces, expand);
    });
    if (slot && count > 0) slot.value = text;
    return count;
  };
}

function* gensub(awk: Evaluator, args: readonly Expression[]): Task<Value> {
  const [pattern = NOTHING, replacement = NOTHING, which = NOTHING, target = WHOLE_RECORD] = args;
  const regex = yield* awk.regex(pattern);
  const pieces = (yield* awk.text(replacement)).split(/(\\.|&)/s);
  const how = yield* awk.text(which);
  const nth = Math.max(1, Math.trunc(awk.runtime.number(how)));
  const replacementFor = (match: Match): string =>
    filled(awk, pieces, (special) => {
      const key = special === '&' ? '0' : special.slice(1);
      return /\d/.test(key) ? (match.group(Number(key)) ?? '') : key;
    });
  const range = [nth, /^g/i.test(how) ? Infinity : nth] as const;
  return regex.replace(yield* awk.text(target), range, replacementFor).text;
}

function* match(awk: Evaluator, args: readonly Expression[]): Task<Value> {
  const [subject = NOTHING, pattern = NOTHING, groups] = args;
  const { runtime } = awk;
  const text = yield* awk.text(subject);
  const regex = yield* awk.regex(pattern);
  const found = regex.find(text);
  const position = (index: number): number => charactersOf(text.slice(0, index)).length + 1;
  const array = groups && emptiedArray(awk, groups, 'match: third argument is not an array');
  for (let number = 0; found && array && number <= regex.groupCount; number++) {
    const group = found.group(number);
    if (group === undefined) continue;
    runtime.spend(WORK_COSTS.item + text.length * WORK_COSTS.character);
    const prefix = `${number}${runtime.setting('SUBSEP')}`;
    array.set(`${number}`, fromInput(group));
    array.set(`${prefix}start`, position(found.startOf(number)));
    array.set(`${prefix}length`, charactersOf(group).length);
  }
  const start = found ? position(found.start) : 0;
  runtime.variables.global('RSTART').value = start;
  runtime.variables.global('RLENGTH').value = found ? position(found.end) - start : -1;
  return start;
}

function* splitInto(awk: Evaluator, args: readonly Expression[]): Task<Value> {
  const [subject = NOTHING, target = NOTHING, pattern, separators] = args;
  const { runtime } = awk;
  if (separators) throw notModelled("the fourth argument of gawk's split", '');
  const text = yield* awk.text(subject);
  const by = pattern ?? { kind: 'variable', name: 'FS' };
  const isRegex = by.kind === 'regex' && by.source !== '';
  const plain = by.kind === 'regex' ? NOTHING : by;
  const parts = split(runtime, text, isRegex ? runtime.regex(by.source) : yield* awk.text(plain));
  const array = emptiedArray(awk, target, 'split: second argument is not an array');
  runtime.spend(parts.length * WORK_COSTS.item);
  for (const [index, part] of parts.entries()) array.set(`${index + 1}`, part);
  return parts.length;
}

export const BUILTINS: Readonly<Record<BuiltinName, Builtin>> = {
  atan2: ofNumbers(Math.atan2),
  cos: ofNumbers(Math.cos),
  exp: ofNumbers(Math.exp),
  int: ofNumbers(Math.trunc),
  log: ofNumbers(Math.log),
  sin: ofNumbers(Math.sin),
  sqrt: ofNumbers(Math.sqrt),
  rand: ofValues(({ random, runtime }) => {
    runtime.spend(WORK_COSTS.command);
    return random.next();
  }),
  srand: ofValues((awk, ...seeds) =>
    awk.random.reseed(seeds.length > 0 ? awk.runtime.number(seeds[0]) : seconds(awk)),
  ),
  systime: ofValues(seconds),

  gensub,
  gsub: substitution(Infinity),
  sub: substitution(1),
  match,
  split: splitInto,
  index: ofValues(({ runtime }, whole, part) => {
    const text = runtime.text(whole);
    const index = text.indexOf(runtime.text(part));
    return index < 0 ? 0 : charactersOf(text.slice(0, index)).length + 1;
  }),
  *length(awk, [subject = WHOLE_RECORD]) {
    const variable = subject.kind === 'variable' && awk.runtime.variables.named(subject.name);
    if (variable && variable.isArray) return variable.array.size;
    return charactersOf(yield* awk.text(subject)).length;
  },
  sprintf: ofValues(({ runtime }, template, ...args) =>
    format(runtime.text(template), args, runtime),
  ),
  substr: ofValues(({ runtime }, text, from, ...lengths) => {
    const start = Math.max(1, Math.trunc(runtime.number(from)) || 1) - 1;
    const length = lengths.length > 0 ? Math.trunc(runtime.number(lengths[0])) : Infinity;
    return length >= 1 ? slice(runtime.text(text), start, start + length) : '';
  }),
  tolower: caseChange('lower'),
  toupper: caseChange('upper'),

  *close(awk, [name = NOTHING]) {
    return yield* awk.channels.close(yield* awk.text(name));
  },
  // Nothing is ever buffered.
  fflush: ofValues(() => 0),
  *system(awk, [commandLine = NOTHING]) {
    return yield* awk.channels.system(yield* awk.text(commandLine));
  },
};
