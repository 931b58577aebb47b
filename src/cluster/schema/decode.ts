// Reads a manifest as the API server does: checks each type, drops what is empty, fills in defaults.

import { jsonKindOf } from '../go-json.ts';
import { isList, isRecord, member, sortedEntries, type JsonRecord } from '../json.ts';
import type { KubeObject } from '../objects.ts';
import { base64Fault } from './base64.ts';
import { completeDefaults } from './defaults.ts';
import { formatQuantity, parseQuantity, quantityProblem } from './quantity.ts';
import { baseOf, goTypeName, isUnchecked, rootTypeOf, structOf, type Field } from './schema.ts';

export class DecodeError extends Error {
  readonly path: string;
  /** The same complaint about the result of a strategic patch, which Go converts another way. */
  readonly whenPatched: string;

  constructor(path: string, message: string, whenPatched = message) {
    super(message);
    this.path = path;
    this.whenPatched = whenPatched;
  }
}

interface Place {
  readonly path: string;
  /** The struct that holds the field, which Go names in its errors. */
  readonly holder: string;
  readonly unknownFields: string[];
}

const MAP_VALUES = new Map([
  ['map', 'string'],
  ['bytesMap', 'bytes'],
  ['ResourceList', 'Quantity'],
]);

function goKindOf(value: unknown): string {
  if (typeof value === 'number') return Number.isInteger(value) ? 'int64' : 'float64';
  if (typeof value !== 'object') return jsonKindOf(value);
  return isList(value) ? 'slice' : 'map';
}

function conversionProblem(value: unknown, type: string): string {
  const found = goKindOf(value);
  if (type.startsWith('[]')) return `cannot restore slice from ${found}`;
  if (MAP_VALUES.has(type)) return `cannot restore map from ${found}`;
  if (structOf(type) ?? isUnchecked(type)) return `cannot restore struct from: ${found}`;
  const isNumeric = type.startsWith('int');
  if (typeof value === 'number' && (isNumeric || (found === 'int64' && type !== 'bool')))
    return `cannot convert ${found} to ${goTypeName(type)}`;
  return `unrecognized type: ${isNumeric || type === 'bool' ? type : 'string'}`;
}

function mismatch(
  value: unknown,
  type: string,
  { path, holder }: Place,
  found = jsonKindOf(value),
): DecodeError {
  const field = `${holder}.${path.replace(/\[\d+\]/g, '')}`;
  const message = `json: cannot unmarshal ${found} into Go struct field ${field} of type ${goTypeName(type)}`;
  return new DecodeError(path, message, conversionProblem(value, type));
}

function decodeInteger(value: unknown, type: string, place: Place): number {
  if (typeof value !== 'number') throw mismatch(value, type, place);
  const bound = type === 'int32' ? 2 ** 31 : 2 ** 63;
  if (Number.isInteger(value) && value >= -bound && value < bound) return value;
  throw mismatch(value, type, place, `number ${value}`);
}

function decodeQuantity(value: unknown, place: Place): string {
  const isScalar = typeof value === 'string' || typeof value === 'number';
  const quantity = isScalar ? parseQuantity(String(value).trim()) : undefined;
  if (!quantity) throw new DecodeError(place.path, quantityProblem(String(value)));
  return formatQuantity(quantity);
}

function decodeBytes(value: unknown, place: Place): string {
  if (typeof value !== 'string') throw mismatch(value, 'bytes', place);
  const fault = base64Fault(value);
  if (fault === undefined) return value.replace(/[\r\n]/g, '');
  throw new DecodeError(place.path, `illegal base64 data at input byte ${fault}`);
}

function decodeScalar(value: unknown, type: string, place: Place): unknown {
  switch (type) {
    case 'int32':
    case 'int64':
      return decodeInteger(value ?? 0, type, place);
    case 'IntOrString':
      return typeof value === 'string' ? value : decodeInteger(value ?? 0, 'int32', place);
    case 'Quantity':
      return decodeQuantity(value ?? 0, place);
    case 'bytes':
      return decodeBytes(value ?? '', place);
    default: {
      const zero = type === 'bool' ? false : '';
      if (typeof (value ?? zero) !== typeof zero) throw mismatch(value, type, place);
      return value ?? zero;
    }
  }
}

function isEmpty(value: unknown, type: string): boolean {
  if (MAP_VALUES.has(type) && isRecord(value)) return Object.keys(value).length === 0;
  return isList(value) ? value.length === 0 : !value;
}

function decodeField(given: unknown, field: Field, place: Place): unknown {
  const { type, fallback, keptWhenEmpty } = field;
  if (type.startsWith('*')) {
    const value = given ?? fallback;
    return value === undefined ? undefined : decodeValue(value, baseOf(type), place);
  }
  if (given === undefined && !keptWhenEmpty && !structOf(type)) return fallback;
  const value = decodeValue(given, type, place);
  return keptWhenEmpty || !isEmpty(value, type) ? value : fallback;
}

function decodeStruct(record: JsonRecord, name: string, place: Place): JsonRecord {
  const fields = structOf(name)?.jsonFields ?? new Map<string, Field>();
  const pathTo = (key: string): string => (place.path ? `${place.path}.${key}` : key);
  for (const key of Object.keys(record)) {
    if (!fields.has(key) && record[key] !== undefined) place.unknownFields.push(pathTo(key));
  }

  const decoded: Record<string, unknown> = {};
  for (const [key, field] of fields) {
    const inner = { ...place, path: pathTo(key), holder: name };
    const value = decodeField(member(record, key) ?? undefined, field, inner);
    if (value !== undefined) decoded[key] = value;
  }
  completeDefaults(name, decoded);
  return decoded;
}

function decodeValue(value: unknown, type: string, place: Place): unknown {
  if (type.startsWith('[]')) {
    const items = value ?? [];
    if (!isList(items)) throw mismatch(items, type, place);
    return items.map((item, index) =>
      decodeValue(item, baseOf(type), { ...place, path: `${place.path}[${index}]` }),
    );
  }

  const valueType = MAP_VALUES.get(type);
  if (!valueType && !structOf(type) && !isUnchecked(type)) return decodeScalar(value, type, place);

  const record = value ?? {};
  if (!isRecord(record)) throw mismatch(record, type, place);
  if (isUnchecked(type)) return structuredClone(record);
  if (!valueType) return decodeStruct(record, type, place);
  const entries = sortedEntries(record).filter(([, item]) => item !== undefined);
  return Object.fromEntries(
    entries.map(([key, item]) => [key, decodeScalar(item, valueType, place)]),
  );
}

/** The object shares nothing with the manifest. Its metadata is whatever the manifest gave. */
export function decode(
  kind: string,
  manifest: JsonRecord,
): { object: KubeObject; unknownFields: string[] } {
  const type = rootTypeOf(kind);
  const place: Place = { path: '', holder: type, unknownFields: [] };
  let object = decodeStruct(manifest, type, place);
  let { unknownFields } = place;
  if (type !== kind) {
    object = { ...structuredClone(manifest), ...object };
    unknownFields = unknownFields.filter((path) => path.startsWith('metadata.'));
  }
  return { object: object as unknown as KubeObject, unknownFields: unknownFields.sort() };
}
