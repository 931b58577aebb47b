// The two forms that a selector takes in a manifest: a plain map, as on a Service, and
// matchLabels with matchExpressions, as on a ReplicaSet.

import { goQuote } from '../text/go-quote.ts';
import type { Labels, Operator, Requirement, Selector } from './requirement.ts';
import { compareText } from '../text/compare.ts';

export interface MatchExpression {
  readonly key: string;
  readonly operator: string;
  readonly values?: readonly string[];
}

export interface LabelSelector {
  readonly matchLabels?: Labels;
  readonly matchExpressions?: readonly MatchExpression[];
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
