// The audit of a running cluster, as plain data that can leave a worker.

import { audit } from '../../audit/audit.ts';
import { titleOf } from '../../audit/entries.ts';
import type { Finding } from '../../audit/finding.ts';
import { InputError } from '../../audit/input-error.ts';
import { Intake } from '../../audit/intake.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Refusal } from './wording.ts';

const MAX_LIVE_FINDINGS = 20;

export interface LiveFinding extends Pick<
  Finding,
  'rule' | 'reason' | 'miss' | 'severity' | 'facts'
> {
  readonly subject: string;
}

export interface LiveAudit {
  /** The gravest of them. */
  readonly findings: readonly LiveFinding[];
  readonly total: number;
  /** Why there is no result, as when a custom resource has a malformed template. */
  readonly refusal?: Refusal;
}

/** As if all had come in one dump, so that no kind counts as left out of it. */
const PLACE = { file: 'cluster' };

function shown({ rule, reason, miss, severity, facts, subject }: Finding): LiveFinding {
  const { kind, namespace, name } = subject;
  return {
    rule,
    reason,
    miss,
    severity,
    facts,
    subject: titleOf({ kind, name: `${namespace}/${name}` }),
  };
}

function auditNow(cluster: Cluster): LiveAudit {
  const intake = new Intake();
  const kinds = cluster.kinds.all.filter(({ id }) => id !== 'Event');
  let reading: string | undefined;
  try {
    for (const value of kinds.flatMap(({ id }) => cluster.list(id))) {
      reading = titleOf({ kind: value.kind, name: value.metadata.name });
      intake.receive({ value, place: PLACE });
    }
    reading = undefined;
    const { findings } = audit(intake);
    return { findings: findings.slice(0, MAX_LIVE_FINDINGS).map(shown), total: findings.length };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const place = reading === undefined ? undefined : { file: reading };
    return { findings: [], total: 0, refusal: { reason: error.reason, facts: error.facts, place } };
  }
}

/** An edit, a second of a watch and a look at a decision all leave the cluster as it was. */
const latest = new WeakMap<Cluster, { revision: number; result: LiveAudit }>();

export function auditLive(cluster: Cluster): LiveAudit {
  const { revision } = cluster;
  const known = latest.get(cluster);
  if (known?.revision === revision) return known.result;
  const result = auditNow(cluster);
  latest.set(cluster, { revision, result });
  return result;
}
