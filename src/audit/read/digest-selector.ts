import { OPERATORS_BY_NAME, type LabelSelector } from '../../selector/structured.ts';
import { InputError } from '../input-error.ts';
import type { Fields } from './fields.ts';

/** As it is written, even with an operator that does not exist. */
export function labelSelectorIn(parent: Fields, key: string): LabelSelector | undefined {
  if (!parent.has(key)) return undefined;
  const selector = parent.part(key);
  return {
    matchLabels: selector.labels('matchLabels'),
    matchExpressions: selector.parts('matchExpressions').map((expression) => ({
      key: expression.text('key') ?? '',
      operator: expression.text('operator') ?? '',
      values: expression.texts('values'),
    })),
  };
}

/** @throws {InputError} If nothing could be matched against it. */
export function usableSelectorIn(parent: Fields, key: string): LabelSelector | undefined {
  const selector = labelSelectorIn(parent, key);
  if (selector?.matchExpressions?.some(({ operator }) => !OPERATORS_BY_NAME.has(operator))) {
    throw new InputError('bad-operator', parent.reading.place, { field: key });
  }
  return selector;
}
