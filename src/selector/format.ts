import type { Requirement, Selector } from './requirement.ts';
import { compareText } from '../text/compare.ts';

export function formatRequirement({ key, operator, values }: Requirement): string {
  switch (operator) {
    case 'exists':
      return key;
    case '!':
      return `!${key}`;
    case 'in':
    case 'notin':
      return `${key} ${operator} (${values.toSorted(compareText).join(',')})`;
    default:
      return `${key}${operator}${values[0] ?? ''}`;
  }
}

/** Prints a selector as kubectl's SELECTOR column does: one expression, sorted by key. */
export function formatSelector(selector: Selector): string {
  const sorted = selector.toSorted((left, right) => compareText(left.key, right.key));
  return sorted.map(formatRequirement).join(',');
}
