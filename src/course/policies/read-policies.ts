// Reads the reader's file as the API server would, and keeps where each rule is written.

import { isMap, isNode, isSeq } from 'yaml';
import { member } from '../../cluster/json.ts';
import type { NetworkPolicy } from '../../cluster/kinds/network-policy.ts';
import { cleanText, documentsOf, positionOf } from '../../kubectl/resources/documents.ts';
import { itemsOf } from '../../kubectl/resources/manifests.ts';
import type { Direction } from '../../cluster/policy/rules.ts';
import type { Shell } from '../../shell/shell.ts';
import type { Lines, PolicyProblem } from './policy-view.ts';
import { POLICY_FILE } from './policy-work.ts';

export interface WrittenPolicy {
  readonly policy: NetworkPolicy;
  readonly selectorLines: Lines;
  readonly ruleLines: Readonly<Record<Direction, readonly Lines[]>>;
}

interface Reading {
  readonly policies: readonly WrittenPolicy[];
  readonly problems: readonly PolicyProblem[];
}

/** What an alias or a merge key brings in is not written there, so this gives the node around it. */
function nodeAt(node: unknown, [key, ...rest]: readonly string[]): unknown {
  const inner = key !== undefined && (isMap(node) || isSeq(node)) && node.get(key, true);
  return inner ? nodeAt(inner, rest) : node;
}

export async function readPolicies(shell: Shell, written: string): Promise<Reading> {
  const problems: PolicyProblem[] = await shell.checkManifest(written, POLICY_FILE);
  if (problems.length > 0) return { policies: [], problems };

  const text = cleanText(written);
  const policies = new Map<string, WrittenPolicy>();
  for (const { value: document, root, start } of documentsOf({ name: POLICY_FILE, text })) {
    for (const { value, path } of itemsOf(document)) {
      const linesAt = (...keys: string[]): Lines => {
        const node = nodeAt(root, [...(path.match(/\w+/g) ?? []), ...keys]);
        const [from = 0, to = 0] = (isNode(node) && node.range) || [];
        const end = text.slice(0, start + to).trimEnd().length;
        return [positionOf(text, start + from).line, positionOf(text, end).line];
      };
      if (member(value, 'kind') !== 'NetworkPolicy') {
        const message = { key: 'policy.problem.kind' } as const;
        return { policies: [], problems: [{ line: linesAt('kind')[0], message }] };
      }

      const policy = dryRun(shell, value as NetworkPolicy);
      const { name, namespace = '' } = policy.metadata;
      if (policies.has(`${namespace}/${name}`)) {
        const message = { key: 'policy.problem.repeated', values: { policy: name } } as const;
        problems.push({ line: linesAt('metadata', 'name')[0], message });
      }
      const linesOf = (list: 'ingress' | 'egress'): Lines[] =>
        (policy.spec[list] ?? []).map((_, index) => linesAt('spec', list, String(index)));
      policies.set(`${namespace}/${name}`, {
        policy,
        selectorLines: linesAt('spec', 'podSelector'),
        ruleLines: { Ingress: linesOf('ingress'), Egress: linesOf('egress') },
      });
    }
  }
  return { policies: [...policies.values()], problems };
}

/** The policy with the server's defaults, such as its `policyTypes`. */
function dryRun({ cluster }: Shell, manifest: NetworkPolicy): NetworkPolicy {
  const metadata = { ...manifest.metadata, namespace: manifest.metadata.namespace || 'default' };
  return cluster.create({ ...manifest, metadata }, { dryRun: true }) as NetworkPolicy;
}
