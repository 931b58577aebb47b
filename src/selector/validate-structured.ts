// The API server's checks of the labels and selectors in a manifest.

import { goQuote } from '../text/go-quote.ts';
import type { Labels } from './requirement.ts';
import { OPERATORS_BY_NAME, type LabelSelector, type MatchExpression } from './structured.ts';
import { labelKeyProblems, labelValueProblems } from './validate.ts';

/** One complaint about a field, in the API server's words: `path: message`. */
export interface FieldProblem {
  readonly path: string;
  readonly message: string;
}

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
