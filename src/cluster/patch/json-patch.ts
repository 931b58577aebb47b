// A JSON patch (RFC 6902), applied without changing the document.

import { ApiError } from '../api-error.ts';
import { jsonKindOf } from '../go-json.ts';
import { deepEqual, isList, isRecord, member } from '../json.ts';

type Edit = 'add' | 'replace' | 'remove';

/** The API server says no more than this about a patch that does not apply. */
function rejected(): ApiError {
  return new ApiError('Invalid', 'the server rejected our request due to an error in our request');
}

function readPointer(pointer: unknown): string[] {
  if (typeof pointer !== 'string' || !pointer.includes('/')) throw rejected();
  const [, ...keys] = pointer.split('/');
  return keys.map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
}

/** A negative index counts from the end, as in the library that the API server uses. */
function indexIn(length: number, key: string): number {
  const index = /^-?\d+$/.test(key) ? Number(key) : NaN;
  if (!(index >= -length && index < length)) throw rejected();
  return index < 0 ? index + length : index;
}

function child(parent: unknown, key: string): unknown {
  if (isList(parent)) return parent[indexIn(parent.length, key)];
  if (!isRecord(parent)) throw rejected();
  return member(parent, key);
}

function editChild(parent: unknown, key: string, edit: Edit, value: unknown): unknown {
  if (isList(parent)) {
    if (edit === 'replace') return parent.with(indexIn(parent.length, key), value);
    if (edit === 'remove') return parent.toSpliced(indexIn(parent.length, key), 1);
    return parent.toSpliced(
      key === '-' ? parent.length : indexIn(parent.length + 1, key),
      0,
      value,
    );
  }
  if (!isRecord(parent)) throw rejected();
  if (edit !== 'remove') return { ...parent, [key]: value };
  if (!Object.hasOwn(parent, key)) throw rejected();
  return Object.fromEntries(Object.entries(parent).filter(([other]) => other !== key));
}

function editAt(parent: unknown, path: string[], edit: Edit, value?: unknown): unknown {
  const [key = '', ...rest] = path;
  if (rest.length === 0) return editChild(parent, key, edit, value);
  return editChild(parent, key, 'replace', editAt(child(parent, key), rest, edit, value));
}

function applyOperation(document: unknown, operation: unknown): unknown {
  const path = readPointer(member(operation, 'path'));
  const value = member(operation, 'value') ?? null;
  const name = member(operation, 'op');
  switch (name) {
    case 'add':
    case 'replace':
    case 'remove':
      return editAt(document, path, name, value);
    case 'copy':
    case 'move': {
      const from = readPointer(member(operation, 'from'));
      const source = name === 'move' ? editAt(document, from, 'remove') : document;
      return editAt(source, path, 'add', from.reduce(child, document) ?? null);
    }
    case 'test':
      if (deepEqual(path.reduce(child, document) ?? null, value)) return document;
  }
  throw rejected();
}

/** `check` sees the document after each operation, since `copy` can double its size every time. */
export function jsonPatch(
  document: unknown,
  patch: unknown,
  check: (document: unknown) => void,
): unknown {
  if (!isList(patch)) {
    const message = `error decoding patch: json: cannot unmarshal ${jsonKindOf(patch)} into Go value of type []handlers.jsonPatchOp`;
    throw new ApiError('BadRequest', message);
  }
  return patch.reduce((current, operation) => {
    const next = applyOperation(current, operation);
    if (member(operation, 'from') !== undefined) check(next);
    return next;
  }, document);
}
