import { isList } from '../../cluster/json.ts';
import { compareText } from '../../text/compare.ts';
import { formatValue } from './format-value.ts';
import { Fault, integerOf, isMap, isNil, typeName } from './values.ts';

function plain(value: unknown): unknown {
  return integerOf(value) ?? value;
}

function incompatible(left: unknown, right: unknown): Fault {
  return new Fault(`incompatible types for comparison: ${typeName(left)} and ${typeName(right)}`);
}

export function isEqual(left: unknown, right: unknown): boolean {
  if (isNil(left) || isNil(right)) return isNil(left) && isNil(right);
  if (typeof plain(left) !== typeof plain(right)) throw incompatible(left, right);
  if (!isList(left) && !isMap(left)) return plain(left) === plain(right);

  const shown = (value: unknown): string => formatValue(value, { verb: 's', flags: '' });
  if (isList(left) === isList(right)) {
    throw new Fault(`non-comparable type ${shown(right)}: ${typeName(right)}`);
  }
  throw new Fault(
    `non-comparable types ${shown(left)}: ${typeName(left)}, ${typeName(right)}: ${formatValue(right)}`,
  );
}

export function isLess(left: unknown, right: unknown): boolean {
  const [first, second] = [plain(left), plain(right)];
  if (typeof first === 'string' && typeof second === 'string')
    return compareText(first, second) < 0;
  if (typeof first === 'number' && typeof second === 'number') return first < second;
  if (typeof first === 'bigint' && typeof second === 'bigint') return first < second;
  const isScalar = (value: unknown): boolean => value !== undefined && typeof value !== 'object';
  if (isScalar(first) && isScalar(second) && typeof first !== typeof second) {
    throw incompatible(left, right);
  }
  throw new Fault('invalid type for comparison');
}
