// Prints a value as Go's spew does for hashing: every field, in order, with its type.

import { goJson } from '../go-json.ts';
import { isList, isRecord, member, sortedEntries } from '../json.ts';
import { goQuantity } from './quantity.ts';
import { baseOf, goTypeName, isUnchecked, structOf } from './schema.ts';

const NIL = '<nil>';
const ZERO_TIME = '{Time:(time.Time){wall:(uint64)0 ext:(int64)0 loc:(*time.Location)<nil>}}';

/** By type. Nearly all the fields of a template are unset, and such a field always reads alike. */
const unsetDumps = new Map<string, string>();

function dumpScalar(value: unknown, type: string): string {
  if (typeof value === 'string') return value;
  if (value !== undefined) return goJson(value);
  if (type === 'bool') return 'false';
  return type.startsWith('int') ? '0' : '';
}

function dumpQuantity(text: string): string {
  const { value, scale, cached, format } = goQuantity(text);
  const amount = `i:(resource.int64Amount){value:(int64)${value} scale:(resource.Scale)${scale}}`;
  const decimal = 'd:(resource.infDecAmount){Dec:(*inf.Dec)<nil>}';
  return `{${amount} ${decimal} s:(string)${cached} Format:(resource.Format)${format}}`;
}

function dumpIntOrString(value: unknown): string {
  const [type, number, text] = typeof value === 'string' ? [1, '0', value] : [0, goJson(value), ''];
  return `{Type:(intstr.Type)${type} IntVal:(int32)${number} StrVal:(string)${text}}`;
}

function dumpMap(value: unknown, valueType: string): string {
  if (!isRecord(value)) return NIL;
  const entries = sortedEntries(value).map(([key, item]) => `${key}:${dump(item, valueType)}`);
  return `map[${entries.join(' ')}]`;
}

function dump(value: unknown, type: string): string {
  if (type.startsWith('*')) return value === undefined ? NIL : dump(value, baseOf(type));
  if (type.startsWith('[]')) {
    return isList(value) ? `[${value.map((item) => dump(item, baseOf(type))).join(' ')}]` : NIL;
  }
  if (type === 'map') return dumpMap(value, 'string');
  if (type === 'ResourceList') return dumpMap(value, 'Quantity');
  if (type === 'Quantity') return dumpQuantity(dumpScalar(value, type));
  if (type === 'IntOrString') return dumpIntOrString(value);
  if (type === 'Time' && value === undefined) return ZERO_TIME;
  // Here the text parts from Go's: it stays stable, but the hash is no longer the real one.
  if (isUnchecked(type)) return goJson(value);

  const fields = structOf(type)?.goFields.map((field) => {
    const inner = field.inline ? value : member(value, field.jsonName);
    return `${field.goName}:${goDump(inner, field.type)}`;
  });
  return fields ? `{${fields.join(' ')}}` : dumpScalar(value, type);
}

function dumpWithType(value: unknown, type: string): string {
  return `(${goTypeName(type)})${dump(value, type)}`;
}

export function goDump(value: unknown, type: string): string {
  if (value !== undefined) return dumpWithType(value, type);
  const text = unsetDumps.get(type) ?? dumpWithType(undefined, type);
  unsetDumps.set(type, text);
  return text;
}
