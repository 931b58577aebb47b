// The API server's stock complaints. Each check gives a list, which is empty when all is well.

import type { FieldProblem } from '../../selector/validate-structured.ts';
import { goQuote } from '../../text/go-quote.ts';
import { deepEqual } from '../json.ts';

export type Problems = FieldProblem[];

function show(value: unknown): string {
  return typeof value === 'string' ? goQuote(value) : JSON.stringify(value ?? null);
}

export function when(isWrong: unknown, problems: Problems): Problems {
  return isWrong ? problems : [];
}

export function invalidValue(path: string, value: unknown, ...details: string[]): Problems {
  return details.map((detail) => ({ path, message: `Invalid value: ${show(value)}: ${detail}` }));
}

export function required(path: string, detail?: string): Problems {
  return [{ path, message: detail ? `Required value: ${detail}` : 'Required value' }];
}

export function forbiddenField(path: string, detail: string): Problems {
  return [{ path, message: `Forbidden: ${detail}` }];
}

export function missingValue(path: string, value: string): Problems {
  return [{ path, message: `Not found: ${show(value)}` }];
}

export function oneOf(path: string, value: unknown, choices: unknown[]): Problems {
  if (value === undefined || choices.includes(value)) return [];
  const message = `Unsupported value: ${show(value)}: supported values: ${choices.map(show).join(', ')}`;
  return [{ path, message }];
}

export function notNegative(path: string, value: number | undefined): Problems {
  if (value === undefined || value >= 0) return [];
  return invalidValue(path, value, 'must be greater than or equal to 0');
}

export function immutable(path: string, value: unknown, old: unknown): Problems {
  return deepEqual(value, old) ? [] : invalidValue(path, value, 'field is immutable');
}

/** Checks each item of a list under its own path, such as `spec.ports[1]`. */
export function each<Item>(
  path: string,
  items: readonly Item[] | null | undefined,
  check: (item: Item, path: string) => Problems,
): Problems {
  return (items ?? []).flatMap((item, index) => check(item, `${path}[${index}]`));
}

/** Makes a check that complains about any value that it has been given before. */
export function uniqueness(): (path: string, value: unknown) => Problems {
  const seen = new Set<string>();
  return (path, value) => {
    const shown = show(value);
    const isRepeat = seen.has(shown);
    seen.add(shown);
    return when(isRepeat, [{ path, message: `Duplicate value: ${shown}` }]);
  };
}
