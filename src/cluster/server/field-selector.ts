import { goQuote } from '../../text/go-quote.ts';
import { ApiError } from '../api-error.ts';
import type { ResourceType } from '../define-kind.ts';
import { goJson } from '../go-json.ts';
import { member } from '../json.ts';
import type { KubeObject } from '../objects.ts';

function badRequest(message: string): ApiError {
  return new ApiError('BadRequest', message);
}

function readerOf(type: ResourceType, label: string): (object: KubeObject) => string {
  const { selectableFields: own, namespaced, unselectable } = type;
  const fields: typeof own = {
    'metadata.name': {},
    ...((namespaced || !own) && { 'metadata.namespace': {} }),
    ...own,
  };
  if (!Object.hasOwn(fields, label)) {
    if (own) throw badRequest(unselectable?.(label) ?? `field label not supported: ${label}`);
    throw badRequest(
      `${goQuote(label)} is not a known field selector: only "metadata.name", "metadata.namespace"`,
    );
  }

  const { path = label, zero = '' } = fields[label] ?? {};
  const keys = path.split('.');
  return (object) => {
    const value = keys.reduce<unknown>(member, object) ?? zero;
    return typeof value === 'string' ? value : goJson(value);
  };
}

function unescape(value: string): string {
  return value.replace(/\\.?|=/gs, (found) => {
    if (/^\\[\\,=]$/.test(found)) return found.slice(1);
    if (found === '=') throw badRequest('invalid field selector: unescaped character in value: 61');
    throw badRequest(`invalid field selector: invalid escape sequence: ${found}`);
  });
}

/** Compiles terms such as `status.phase!=Running`, joined by commas, into a test. */
export function parseFieldSelector(
  type: ResourceType,
  source: string,
): (object: KubeObject) => boolean {
  const terms = (source.match(/(\\.?|[^\\,])+/gs) ?? []).toSorted().map((term) => {
    const [, field, operator, value] = /^(.*?)(!=|==|=)(.*)$/s.exec(term) ?? [];
    if (field === undefined || value === undefined) {
      throw badRequest(`invalid selector: '${source}'; can't understand '${term}'`);
    }
    return { field, isNegated: operator === '!=', value: unescape(value) };
  });
  const tests = terms.map((term) => ({ ...term, read: readerOf(type, term.field) }));
  return (object) =>
    tests.every(({ read, value, isNegated }) => (read(object) === value) !== isNegated);
}
