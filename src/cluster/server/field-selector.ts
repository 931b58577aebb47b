import { goQuote } from '../../text/go-quote.ts';
import { ApiError } from '../api-error.ts';
import { goJson } from '../go-json.ts';
import { member } from '../json.ts';
import type { ResourceType } from '../kinds.ts';
import type { KubeObject } from '../objects.ts';

/** The fields beyond name and namespace. `field:path` is read elsewhere; `=value` is its zero. */
const FIELDS: Record<string, string> = {
  Pod: 'spec.nodeName spec.host:spec.nodeName spec.restartPolicy spec.schedulerName spec.serviceAccountName spec.hostNetwork=false status.phase status.podIP status.nominatedNodeName',
  Event:
    'involvedObject.kind involvedObject.namespace involvedObject.name involvedObject.uid involvedObject.apiVersion involvedObject.resourceVersion involvedObject.fieldPath reason reportingComponent source:reportingComponent type',
  Service: 'spec.clusterIP spec.type',
  Secret: 'type',
  Namespace: 'status.phase',
  Node: 'spec.unschedulable=false',
  Job: 'status.successful:status.succeeded=0',
  ReplicationController: 'status.replicas=0',
};

function badRequest(message: string): ApiError {
  return new ApiError('BadRequest', message);
}

function readerOf(
  { kind, namespaced }: ResourceType,
  field: string,
): (object: KubeObject) => string {
  const extra = FIELDS[kind];
  const common = namespaced || !extra ? ['metadata.name', 'metadata.namespace'] : ['metadata.name'];
  for (const entry of [...common, ...(extra?.split(' ') ?? [])]) {
    const [names = '', zero = ''] = entry.split('=');
    const [name = '', path = name] = names.split(':');
    if (name !== field) continue;
    const keys = path.split('.');
    return (object) => {
      const value = keys.reduce<unknown>(member, object) ?? zero;
      return typeof value === 'string' ? value : goJson(value);
    };
  }
  if (kind === 'Job') throw badRequest(`field label ${goQuote(field)} not supported for Job`);
  if (extra) throw badRequest(`field label not supported: ${field}`);
  throw badRequest(
    `${goQuote(field)} is not a known field selector: only "metadata.name", "metadata.namespace"`,
  );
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
