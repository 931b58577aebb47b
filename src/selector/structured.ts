// The two forms that a selector takes in a manifest: a plain map, as on a Service, and
// matchLabels with matchExpressions, as on a ReplicaSet.

import { goQuote } from './go-quote.ts';
import {
  compareText,
  type Labels,
  type Operator,
  type Requirement,
  type Selector,
} from './requirement.ts';
import { labelKeyProblems, labelValueProblems } from './validate.ts';

export interface MatchExpression {
  readonly key: string;
  readonly operator: string;
  readonly values?: readonly string[];
}

export interface LabelSelector {
  readonly matchLabels?: Labels;
  readonly matchExpressions?: readonly MatchExpression[];
}

/** One complaint about a field, in the API server's words: `path: message`. */
export interface FieldProblem {
  readonly path: string;
  readonly message: string;
}

export const OPERATORS_BY_NAME: ReadonlyMap<string, Operator> = new Map([
  ['In', 'in'],
  ['NotIn', 'notin'],
  ['Exists', 'exists'],
  ['DoesNotExist', '!'],
]);

const EXPRESSION_OPERATORS: Partial<Record<Operator, string>> = {
  '=': 'In',
  '==': 'In',
  in: 'In',
  '!=': 'NotIn',
  notin: 'NotIn',
  exists: 'Exists',
  '!': 'DoesNotExist',
};

function invalid(path: string, value: string, problems: string[]): FieldProblem[] {
  return problems.map((problem) => ({
    path,
    message: `Invalid value: ${goQuote(value)}: ${problem}`,
  }));
}

/** Checks the keys and values of `metadata.labels`, `matchLabels` or a Service's selector. */
export function validateLabels(labels: Labels | undefined, path: string): FieldProblem[] {
  return Object.entries(labels ?? {}).flatMap(([key, value]) => [
    ...invalid(path, key, labelKeyProblems(key)),
    ...invalid(path, value, labelValueProblems(value)),
  ]);
}

function validateOperator(expression: MatchExpression, path: string): FieldProblem[] {
  const operator = OPERATORS_BY_NAME.get(expression.operator);
  if (!operator) {
    return invalid(`${path}.operator`, expression.operator, ['not a valid selector operator']);
  }

  const takesValues = operator === 'in' || operator === 'notin';
  if (takesValues === Boolean(expression.values?.length)) return [];
  const message = takesValues
    ? "Required value: must be specified when `operator` is 'In' or 'NotIn'"
    : "Forbidden: may not be specified when `operator` is 'Exists' or 'DoesNotExist'";
  return [{ path: `${path}.values`, message }];
}

function validateExpression(expression: MatchExpression, path: string): FieldProblem[] {
  return [
    ...validateOperator(expression, path),
    ...invalid(`${path}.key`, expression.key, labelKeyProblems(expression.key)),
    ...(expression.values ?? []).flatMap((value, index) =>
      invalid(`${path}.values[${index}]`, value, labelValueProblems(value)),
    ),
  ];
}

export function validateLabelSelector(selector: LabelSelector, path: string): FieldProblem[] {
  return [
    ...validateLabels(selector.matchLabels, `${path}.matchLabels`),
    ...(selector.matchExpressions ?? []).flatMap((expression, index) =>
      validateExpression(expression, `${path}.matchExpressions[${index}]`),
    ),
  ];
}

/** A map of labels as a selector: each entry is an equality. */
export function fromLabels(labels: Labels | undefined): Selector {
  return Object.entries(labels ?? {})
    .sort(([left], [right]) => compareText(left, right))
    .map(([key, value]) => ({ key, operator: '=', values: [value] }));
}

function fromExpression({ key, operator: name, values = [] }: MatchExpression): Requirement {
  const operator = OPERATORS_BY_NAME.get(name);
  if (!operator) throw new Error(`${goQuote(name)} is not a valid label selector operator`);
  return { key, operator, values };
}

/** Converts a selector that has passed `validateLabelSelector`. */
export function fromLabelSelector(selector: LabelSelector): Selector {
  const expressions = (selector.matchExpressions ?? []).map(fromExpression);
  return [...fromLabels(selector.matchLabels), ...expressions];
}

/** The manifest form of a selector, or `undefined` for `>` and `<`, which have none. */
export function toLabelSelector(selector: Selector): LabelSelector | undefined {
  const labels = new Map<string, string>();
  const expressions: MatchExpression[] = [];

  for (const { key, operator, values } of selector) {
    const name = EXPRESSION_OPERATORS[operator];
    if (!name) return undefined;

    const [value] = values;
    const isEquality = operator === '=' || operator === '==';
    // A map holds a key once, so a second equality on it becomes an expression.
    if (isEquality && value !== undefined && (labels.get(key) ?? value) === value) {
      labels.set(key, value);
    } else {
      expressions.push({ key, operator: name, ...(values.length > 0 && { values }) });
    }
  }
  return {
    ...(labels.size > 0 && { matchLabels: Object.fromEntries(labels) }),
    ...(expressions.length > 0 && { matchExpressions: expressions }),
  };
}
