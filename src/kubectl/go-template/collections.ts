// The functions that look into a list, a map or a string.

import { isList, member } from '../../cluster/json.ts';
import {
  bytesOf,
  Fault,
  integerOf,
  isMap,
  isNil,
  SizedInteger,
  textOf,
  typeName,
} from './values.ts';

export function lengthOf(value: unknown): bigint {
  if (value === undefined) throw new Fault('reflect: call of reflect.Value.Type on zero Value');
  if (value === null) throw new Fault('len of nil pointer');
  if (typeof value === 'string') return BigInt(bytesOf(value).length);
  if (isList(value) || isMap(value)) return BigInt(Object.keys(value).length);
  throw new Fault(`len of type ${typeName(value)}`);
}

function positionOf(index: unknown, length: number): number {
  const position = integerOf(index);
  if (isNil(index)) throw new Fault('cannot index slice/array with nil');
  if (position === undefined)
    throw new Fault(`cannot index slice/array with type ${typeName(index)}`);
  if (position < 0 || position > length) throw new Fault(`index out of range: ${position}`);
  return Number(position);
}

function itemOf(container: unknown, key: unknown): unknown {
  if (isNil(container)) throw new Fault('index of nil pointer');
  if (isMap(container)) {
    if (typeof key === 'string') return member(container, key) ?? null;
    const found = isNil(key) ? 'is nil' : `has type ${typeName(key)}`;
    throw new Fault(`value ${found}; should be ${isNil(key) ? 'of type ' : ''}string`);
  }
  const items = typeof container === 'string' ? bytesOf(container) : container;
  if (!isList(items) && !(items instanceof Uint8Array)) {
    throw new Fault(`can't index item of type ${typeName(container)}`);
  }
  const item = items[positionOf(key, items.length)];
  const noun = isList(items) ? 'slice' : 'string';
  if (item === undefined) throw new Fault(`reflect: ${noun} index out of range`);
  return isList(items) ? item : new SizedInteger(BigInt(Number(item)), 'uint8');
}

export function index([container, ...keys]: readonly unknown[]): unknown {
  if (isNil(container)) throw new Fault('index of untyped nil');
  return keys.reduce(itemOf, container);
}

/** kubectl's own: whether `index` would find something. */
export function exists([container, ...keys]: readonly unknown[]): boolean {
  try {
    return !isNil(keys.reduce(itemOf, container));
  } catch (error) {
    if (error instanceof Fault) return false;
    throw error;
  }
}

export function slice([container, ...bounds]: readonly unknown[]): unknown {
  if (isNil(container)) throw new Fault('slice of untyped nil');
  if (bounds.length > 3) throw new Fault(`too many slice indexes: ${bounds.length}`);
  const items = typeof container === 'string' ? bytesOf(container) : container;
  if (!isList(items) && !(items instanceof Uint8Array)) {
    throw new Fault(`can't slice item of type ${typeName(container)}`);
  }
  if (!isList(items) && bounds.length === 3) throw new Fault('cannot 3-index slice a string');
  const { length } = items;
  const [start = 0, end = length, capacity = end] = bounds.map((bound) =>
    positionOf(bound, length),
  );
  if (start > end) throw new Fault(`invalid slice index: ${start} > ${end}`);
  if (end > capacity) throw new Fault(`invalid slice index: ${end} > ${capacity}`);
  return isList(items) ? items.slice(start, end) : textOf(items.subarray(start, end));
}
