// Mistakes that are plain from one object's text. It is then checked as it was meant.

import { isRecord, member, type JsonRecord } from '../../cluster/json.ts';
import { groupOf } from '../../cluster/kind-id.ts';
import type { Reported } from '../finding.ts';
import UNDOTTED_KINDS from './undotted-kinds.json' with { type: 'json' };

export type Slip = Pick<Reported, 'rule' | 'reason' | 'facts' | 'code'>;

export interface Mended {
  readonly object: JsonRecord;
  readonly kind: string;
  readonly slips: readonly Slip[];
}

const DOTTED_KINDS = [
  'Ingress',
  'NetworkPolicy',
  'Role',
  'RoleBinding',
  'ClusterRole',
  'ClusterRoleBinding',
  'StorageClass',
  'CustomResourceDefinition',
];
const KINDS = new Map(
  [...UNDOTTED_KINDS, ...DOTTED_KINDS].map((kind) => [kind.toLowerCase(), kind]),
);
const BUILT_IN_GROUP = /^(?:|apps|batch|policy|autoscaling|extensions|.*\.k8s\.io)$/;

function properKind(object: JsonRecord, kind: string): string {
  const proper = KINDS.get(kind.toLowerCase()) ?? kind;
  const { apiVersion } = object;
  if (proper === kind || typeof apiVersion !== 'string' || !isRecord(object.metadata)) return kind;
  return BUILT_IN_GROUP.test(groupOf(apiVersion)) ? proper : kind;
}

/** A Service's selector that is written like a Deployment's, as a plain map. */
function flattened(selector: JsonRecord): JsonRecord | undefined {
  const { matchLabels, matchExpressions, ...rest } = selector;
  if (!isRecord(matchLabels) && !Array.isArray(matchExpressions)) return undefined;
  return { ...rest, ...(isRecord(matchLabels) && matchLabels) };
}

export function mend(written: JsonRecord, writtenKind: string): Mended {
  const slips: Slip[] = [];
  const kind = properKind(written, writtenKind);
  if (kind !== writtenKind) {
    const facts = { written: writtenKind, kind };
    slips.push({ rule: 'kind-miswritten', reason: 'kind-case', facts, code: `kind: ${kind}\n` });
  }

  const { spec } = written;
  const nested = kind === 'Service' && written.apiVersion === 'v1' && member(spec, 'selector');
  const selector = isRecord(nested) ? flattened(nested) : undefined;
  if (!selector || !isRecord(spec)) return { object: written, kind, slips };

  const field = member(nested, 'matchExpressions') ? 'matchExpressions' : 'matchLabels';
  const reason = field === 'matchLabels' ? 'selector-nested' : 'selector-expressions';
  const lines = Object.entries(selector).map(
    ([key, value]) => `    ${key}: ${JSON.stringify(String(value))}\n`,
  );
  const code = `spec:\n  selector:\n${lines.join('') || '    KEY: VALUE\n'}`;
  slips.push({ rule: 'service-selects-nothing', reason, facts: {}, code });
  return { object: { ...written, spec: { ...spec, selector } }, kind, slips };
}
