// Expressions built from the grammar, so that every function meets every sort of value.

import { ok } from 'node:assert/strict';
import * as fc from 'fast-check';
import { Budget } from '../../src/terraform/hcl/budget.ts';
import { evaluate } from '../../src/terraform/hcl/evaluate.ts';
import { BUILTINS } from '../../src/terraform/hcl/functions/table.ts';
import { parseLoneExpression } from '../../src/terraform/hcl/parse-body.ts';
import { unlessHalted, type Problem } from '../../src/terraform/hcl/problem.ts';
import { toDiagnostics } from '../../src/terraform/render/diagnostics.ts';
import { diffText } from '../../src/terraform/render/diff-text.ts';
import { diffValues } from '../../src/terraform/render/diff.ts';
import { PLAN_STYLE } from '../../src/terraform/render/resource.ts';
import { outputText } from '../../src/terraform/render/value.ts';
import { EMPTY_STATE } from '../../src/terraform/state/state.ts';
import { NUMBER, STRING, STRING_LIST } from '../../src/terraform/values/type.ts';
import {
  isWhollyKnown,
  string,
  tuple,
  unknown,
  UNKNOWN,
} from '../../src/terraform/values/value.ts';
import type { Value } from '../../src/terraform/values/value.ts';
import { checkWording } from '../checks/refusals.ts';
import { checkRefusal, checkStateReadsBack } from '../checks/terraform.ts';
import type { Target } from '../harness/target.ts';
import { editedText } from '../inputs/edited-text.ts';
import { ODD_PIECES, oneOf, words } from '../inputs/pieces.ts';
import { HCL } from '../inputs/terraform.ts';

const UNKNOWNS = new Map([
  ['text', unknown(STRING)],
  ['count', unknown(NUMBER)],
  ['texts', unknown(STRING_LIST)],
]);
const OLD_VALUE = tuple([string('a'), string('{"a":1}')]);

const ATOMS = words(`0 1 2 -1 0.5 1e30 true false null "" "a" "1" "a,b" "%s" "%5.2f%v" "10.0.0.0/8"
  "a\\nb" "[1,{}]" "__proto__" [] {} ["a","b"] [1,"a",null] [[1],[]] {a=1} {constructor="a",b=[]}
  toset(["b","a"]) tolist([1,2]) tomap({a=["b"]}) tostring(null) text count texts anything`);
/** Each `_` takes an expression. */
const FORMS = [
  ...['[_, _]', '{ a = _, b = _ }', '{ (_) = _ }', '(_ ? _ : _)', '(true ? _ : _)', '-_', '!_'],
  ...['_[_]', '(_).a', '(_)[*]', '(_)[*].a', '"a${_}"', '"%{ for v in _ }${v}%{ endfor }"'],
  ...[
    '[for k, v in _ : [k, v]]',
    '{ for v in _ : v => _... if _ }',
    'concat(_...)',
    'toset([_, _])',
  ],
  ...words('+ - * / % == != < && ||').map((operator) => `(_ ${operator} _)`),
];
const CALLS = [...BUILTINS].flatMap(([name, { parameters, rest }]) =>
  (rest ? [0, 1, 2] : [0]).map(
    (more) =>
      `${name}(${Array(parameters.length + more)
        .fill('_')
        .join(', ')})`,
  ),
);

const atom = fc.oneof(
  { weight: 9, arbitrary: oneOf(ATOMS) },
  { weight: 1, arbitrary: ODD_PIECES.map((piece) => JSON.stringify(piece)) },
);

function expression(depth: number): fc.Arbitrary<string> {
  const inner = depth === 1 ? atom : fc.oneof(atom, atom, expression(depth - 1));
  return fc
    .tuple(fc.oneof(oneOf(FORMS), oneOf(CALLS)), fc.tuple(inner, inner, inner))
    .map(([form, parts]) => {
      let used = 0;
      return form.replaceAll('_', () => parts[used++ % parts.length] ?? '');
    });
}

function valueOf(text: string, problems: Problem[]): Value | undefined {
  const parsed = parseLoneExpression({ name: 'a', text }, problems);
  const lookUp = (name: string): Value => UNKNOWNS.get(name) ?? UNKNOWN;
  const scope = { lookUp, budget: new Budget(), problems };
  return parsed && unlessHalted(problems, () => evaluate(parsed, scope));
}

export const target: Target = {
  inputs: fc.oneof(
    { weight: 9, arbitrary: expression(3) },
    { weight: 1, arbitrary: editedText(HCL, expression(2)) },
  ),
  check(text) {
    const problems: Problem[] = [];
    const value = valueOf(text, problems);
    if (problems.length > 0) {
      checkRefusal(toDiagnostics(problems), text);
      return 'refused';
    }
    ok(value);
    checkWording(outputText(value) + diffText(diffValues(OLD_VALUE, value), PLAN_STYLE), text);
    if (isWhollyKnown(value) && value.kind !== 'null') {
      checkStateReadsBack({
        ...EMPTY_STATE,
        outputs: new Map([['a', { value, isSensitive: false }]]),
      });
    }
    return 'accepted';
  },
};
