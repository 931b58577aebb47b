// A template works on decoded JSON. A `number` is one of Go's float64s, a `bigint` is an int, `null` is
// JSON's null, and `undefined` is no value at all.

import { isList, isRecord } from '../../cluster/json.ts';

/** A mistake, before it is given its place in the template. */
export class Fault extends Error {}

/** A mistake in a template, in Go's words. */
export class TemplateError extends Error {}

/** A whole number in JSON is an int64, and indexing a string gives a uint8. */
export class SizedInteger {
  readonly value: bigint;
  readonly type: string;

  constructor(value: bigint, type: string) {
    this.value = value;
    this.type = type;
  }
}

export function decodeJson(json: string): unknown {
  return JSON.parse(json, (_, value: unknown) =>
    typeof value === 'number' && Number.isInteger(value)
      ? new SizedInteger(BigInt(value), 'int64')
      : value,
  );
}

export function isMap(value: unknown): value is Readonly<Record<string, unknown>> {
  return isRecord(value) && !(value instanceof SizedInteger);
}

export function isNil(value: unknown): value is null | undefined {
  return value === null || value === undefined;
}

export function integerOf(value: unknown): bigint | undefined {
  if (value instanceof SizedInteger) return value.value;
  return typeof value === 'bigint' ? value : undefined;
}

export function typeName(value: unknown): string {
  if (isNil(value)) return 'interface {}';
  if (isList(value)) return '[]interface {}';
  if (isMap(value)) return 'map[string]interface {}';
  if (value instanceof SizedInteger) return value.type;
  if (typeof value === 'bigint') return 'int';
  if (typeof value === 'number') return 'float64';
  return typeof value === 'boolean' ? 'bool' : 'string';
}

export function isTrue(value: unknown): boolean {
  if (isList(value)) return value.length > 0;
  if (isMap(value)) return Object.keys(value).length > 0;
  return Boolean(integerOf(value) ?? value);
}

export function bytesOf(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

export function textOf(bytes: Uint8Array): string {
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
}
