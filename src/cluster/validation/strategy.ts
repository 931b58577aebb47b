// The amounts of a rolling update, which a Deployment and a DaemonSet check alike.

import { patternMessage } from '../../selector/validate.ts';
import type { IntOrString, RollingUpdate } from '../objects.ts';
import { invalidValue, notNegative, when, type Problems } from './problems.ts';

const PERCENT_RULE = patternMessage(
  "a valid percent string must be a numeric string followed by an ending '%'",
  '[0-9]+%',
  '1%',
  '93%',
);

/** The server shows the whole strategy when it does not know the type. */
export function inGoForm(type: string): object {
  return { Type: type, RollingUpdate: null };
}

export function amountOf(value: IntOrString = 0): number {
  return typeof value === 'number' ? value : Number.parseInt(value, 10);
}

function validateAmount(path: string, value: IntOrString | undefined): Problems {
  if (typeof value !== 'string') return notNegative(path, value);
  return when(!/^\d+%$/.test(value), invalidValue(path, value, PERCENT_RULE));
}

export function validateAmounts(
  { maxUnavailable, maxSurge }: RollingUpdate,
  path: string,
): Problems {
  const isOverAll = typeof maxUnavailable === 'string' && amountOf(maxUnavailable) > 100;
  return [
    ...validateAmount(`${path}.maxUnavailable`, maxUnavailable),
    ...validateAmount(`${path}.maxSurge`, maxSurge),
    ...when(
      isOverAll,
      invalidValue(`${path}.maxUnavailable`, maxUnavailable, 'must not be greater than 100%'),
    ),
  ];
}
