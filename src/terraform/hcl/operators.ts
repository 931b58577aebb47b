import { ConversionError, convert } from '../values/convert.ts';
import { equals } from '../values/equality.ts';
import { describeBranchMismatch } from '../values/mismatch.ts';
import { calculate, compareNumbers, type Decimal } from '../values/number.ts';
import { ANY, BOOL, NUMBER, type Type } from '../values/type.ts';
import { unify } from '../values/unify.ts';
import {
  bool,
  cannotBeNull,
  isBool,
  nullOf,
  number,
  typeOf,
  unknown,
  UNKNOWN,
  type Value,
} from '../values/value.ts';
import { stepsToCalculate, stepsToRebuild } from './budget.ts';
import { accept, attempt, evaluate, type Attempt } from './evaluate.ts';
import { blame, report, type Scope } from './scope.ts';
import { span } from './source.ts';
import type { BinaryOperator, Expression, Node } from './syntax.ts';

function asOperand(
  value: Value,
  type: Type,
  side: string,
  part: Expression,
  whole: Expression,
  scope: Scope,
): Value | undefined {
  const converted = convert(value, type);
  if (!(converted instanceof ConversionError)) return converted;
  blame(
    scope,
    part,
    whole,
    'Invalid operand',
    `Unsuitable value for ${side} operand: ${converted.message}.`,
  );
  return undefined;
}

function nullOperand(node: Expression, scope: Scope): Value {
  return blame(
    scope,
    node,
    node,
    'Operation failed',
    'Error during operation: argument must not be null.',
  );
}

export function evaluateUnary(node: Node<'unary'>, scope: Scope): Value {
  const type = node.operator === '!' ? BOOL : NUMBER;
  const operand = asOperand(
    evaluate(node.operand, scope),
    type,
    'unary',
    node.operand,
    node,
    scope,
  );
  if (operand?.kind === 'bool') return bool(!operand.value);
  if (operand?.kind === 'number') return computeNumbers('0', '-', operand.value, scope);
  if (operand?.kind === 'null') nullOperand(node, scope);
  return unknown(type, true);
}

function computeNumbers(
  a: Decimal,
  operator: Exclude<BinaryOperator, '&&' | '||' | '==' | '!='>,
  b: Decimal,
  scope: Scope,
): Value {
  switch (operator) {
    case '<':
      return bool(compareNumbers(a, b) < 0);
    case '<=':
      return bool(compareNumbers(a, b) <= 0);
    case '>':
      return bool(compareNumbers(a, b) > 0);
    case '>=':
      return bool(compareNumbers(a, b) >= 0);
    default: {
      const result = number(calculate(a, operator, b));
      scope.budget.spend(stepsToCalculate(number(a), number(b), result));
      return result;
    }
  }
}

/** A side that settles `&&` or `||` by itself also silences the other side's errors. */
function evaluateLogic(node: Node<'binary'>, scope: Scope): Value {
  const side = (part: Expression, name: string): Attempt => {
    const { value, problems } = attempt(part, scope);
    return { value: asOperand(value, BOOL, name, part, node, scope) ?? UNKNOWN, problems };
  };
  const [left, right] = [side(node.left, 'left'), side(node.right, 'right')];
  const deciding = node.operator === '||';
  // Terraform asks only whether a side is true, so null counts as false here.
  const decides = ({ value }: Attempt): boolean =>
    value.kind !== 'unknown' && isBool(value, true) === deciding;
  const decisive = [left, right].find(decides);
  if (decisive) return accept({ ...decisive, value: bool(deciding) }, scope);

  const [open] = [left, right].filter(({ value }) => value.kind === 'unknown');
  if (open) {
    accept(open, scope);
    if (open === left && left.problems.length > 0) accept(right, scope);
    return unknown(BOOL, true);
  }
  const values = [accept(left, scope), accept(right, scope)];
  return values.some(({ kind }) => kind === 'null') ? nullOperand(node, scope) : bool(!deciding);
}

export function evaluateBinary(node: Node<'binary'>, scope: Scope): Value {
  const { operator } = node;
  if (operator === '&&' || operator === '||') return evaluateLogic(node, scope);
  const [left, right] = [evaluate(node.left, scope), evaluate(node.right, scope)];
  scope.budget.visit(left);
  scope.budget.visit(right);
  if (operator === '==' || operator === '!=') {
    const verdict = equals(left, right);
    return verdict === undefined ? unknown(BOOL, true) : bool(verdict === (operator === '=='));
  }

  const a = asOperand(left, NUMBER, 'left', node.left, node, scope);
  const b = asOperand(right, NUMBER, 'right', node.right, node, scope);
  if (a?.kind === 'number' && b?.kind === 'number')
    return computeNumbers(a.value, operator, b.value, scope);
  if (a && b && (a.kind === 'null' || b.kind === 'null')) nullOperand(node, scope);
  return unknown(/[<>]/.test(operator) ? BOOL : NUMBER, true);
}

/** A bare `null` takes the type of the other result. */
function resultType(yes: Value, no: Value): Type | undefined {
  const types = [yes, no]
    .filter((value) => value.kind !== 'null' || value.type.kind !== 'any')
    .map(typeOf);
  return types.length === 0 || types.some(({ kind }) => kind === 'any') ? ANY : unify(types);
}

/** Both results are evaluated, for their types. Only the chosen one's errors count. */
export function evaluateConditional(node: Node<'conditional'>, scope: Scope): Value {
  const inconsistent = 'Inconsistent conditional result types';
  const [yes, no] = [attempt(node.yes, scope), attempt(node.no, scope)];
  scope.budget.visit(no.value);
  scope.budget.visit(yes.value);
  const type = resultType(yes.value, no.value);
  if (!type) {
    const cause = describeBranchMismatch(typeOf(yes.value), typeOf(no.value));
    const detail = `The true and false result expressions must have consistent types. ${cause}.`;
    const range = span(node.yes.range, node.no.range);
    return report(scope, { title: inconsistent, detail, range, context: node.range }, node);
  }

  const given = evaluate(node.condition, scope);
  if (given.kind === 'unknown') {
    if (yes.value.kind === 'null' && no.value.kind === 'null') return nullOf(type);
    if (yes.value.kind === 'number' && equals(yes.value, no.value)) return yes.value;
    return unknown(type, cannotBeNull(yes.value) && cannotBeNull(no.value));
  }
  const condition = convert(given, BOOL);
  if (given.kind === 'null') {
    return blame(
      scope,
      node.condition,
      node,
      'Null condition',
      'The condition value is null. Conditions must either be true or false.',
    );
  }
  if (condition instanceof ConversionError) {
    return blame(
      scope,
      node.condition,
      node,
      'Incorrect condition type',
      'The condition expression must be of type bool.',
    );
  }

  const isTrue = isBool(condition, true);
  const chosen = accept(isTrue ? yes : no, scope);
  scope.budget.spend(stepsToRebuild(chosen));
  const result = convert(chosen, type);
  if (!(result instanceof ConversionError)) return result;
  const detail = `The ${String(isTrue)} result value has the wrong type: ${result.message}.`;
  return blame(scope, isTrue ? node.yes : node.no, node, inconsistent, detail);
}
