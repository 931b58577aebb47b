// The policy lab: which of a lab's Pods can reach which, under the reader's policies and labels.

import { DNS_PORT } from '../../dns/name-server.ts';
import { DNS_POD } from '../../dns/stand-in.ts';
import { selects, type Identity, type Party } from '../../cluster/policy/rules.ts';
import type { Labels } from '../../selector/requirement.ts';
import { validateLabels } from '../../selector/validate-structured.ts';
import type { Shell } from '../../shell/shell.ts';
import { explainFlow, idOf, selectorText } from './explain-flow.ts';
import type { Column, Matrix, PolicyView, Sentence } from './policy-view.ts';
import type { PolicyState } from './policy-work.ts';
import { readPolicies, type WrittenPolicy } from './read-policies.ts';

type PodParty = Party & { readonly pod: Identity };

interface Target {
  readonly column: Column;
  readonly server: Party;
  readonly port: number;
  readonly protocol: string;
}

/** An address that is reserved for documentation. */
const OUTSIDE = { address: '203.0.113.10', port: 443 };

/** The running Pods that have a network of their own, apart from the cluster's. */
function podsIn({ cluster, kubelets, network }: Shell): PodParty[] {
  return cluster.list('Pod').flatMap((object) => {
    const host = kubelets.hostOf(object);
    if (!host || object.metadata.namespace === 'kube-system') return [];
    const { address, pod } = network.policies.partyOf(host.address, host);
    return pod ? [{ address, pod }] : [];
  });
}

function dnsIn({ cluster }: Shell): PodParty {
  const { address, ...pod } = DNS_POD;
  const namespaceLabels = cluster.get('Namespace', undefined, pod.namespace)?.metadata.labels;
  return { address, pod: { ...pod, namespaceLabels } };
}

function parseLabels(text: string): Labels | undefined {
  const pairs = text
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((pair) => pair.split('='));
  if (pairs.some((pair) => pair.length !== 2)) return undefined;
  const labels = Object.fromEntries(pairs) as Labels;
  return validateLabels(labels, 'labels').length === 0 ? labels : undefined;
}

function pairsOf(labels: Labels = {}): string[] {
  return Object.entries(labels).map(([key, value]) => `${key}=${value}`);
}

function targetsOf(pods: readonly PodParty[], dns: Party): Target[] {
  const target = (
    name: string,
    server: Party,
    port: number,
    protocol: string,
    id = name,
  ): Target => {
    const column = { id, name, port: protocol === 'TCP' ? `${port}` : `${port}/${protocol}` };
    return { column, server, port, protocol };
  };
  const served = pods.flatMap((server) =>
    server.pod.ports.map(({ containerPort: port, protocol }) => {
      const name = idOf(server.pod);
      const suffix = protocol === 'TCP' ? '' : `/${protocol}`;
      return target(name, server, port, protocol, `${name}:${port}${suffix}`);
    }),
  );
  return [
    ...served,
    target('DNS', dns, DNS_PORT, 'UDP', 'dns'),
    target(OUTSIDE.address, { address: OUTSIDE.address }, OUTSIDE.port, 'TCP', 'outside'),
  ];
}

function selectionOf(
  { policy: { metadata, spec } }: WrittenPolicy,
  all: readonly PodParty[],
): Sentence {
  const pods = all
    .filter(
      ({ pod }) => pod.namespace === metadata.namespace && selects(spec.podSelector, pod.labels),
    )
    .map(({ pod }) => idOf(pod));
  const values = {
    policy: metadata.name,
    pods: pods.join(', '),
    selector: selectorText(spec.podSelector),
    types: spec.policyTypes?.join(', ') ?? '',
  };
  return { key: pods.length > 0 ? 'policy.selects' : 'policy.selectsNothing', values };
}

/** The label that holds its name goes without saying. */
function namespaceFacts(pods: readonly PodParty[]): Sentence[] {
  const labelled = new Map(pods.map(({ pod }) => [pod.namespace, pod.namespaceLabels]));
  return [...labelled].flatMap(([namespace, labels]) =>
    pairsOf(labels)
      .filter((label) => !label.startsWith('kubernetes.io/metadata.name='))
      .map((label): Sentence => ({ key: 'policy.namespaceLabel', values: { namespace, label } })),
  );
}

function matrixOf(
  pods: readonly PodParty[],
  dns: PodParty,
  policies: readonly WrittenPolicy[],
): Matrix {
  const targets = targetsOf(pods, dns);
  const rows = pods.map((client) => ({
    id: idOf(client.pod),
    labels: pairsOf(client.pod.labels),
    cells: targets.map(({ server, port, protocol }) =>
      explainFlow({ client, server, port, protocol }, policies),
    ),
  }));
  const selections = policies.map((policy) => selectionOf(policy, [...pods, dns]));
  const facts = [...selections, ...namespaceFacts(pods)];
  return { columns: targets.map(({ column }) => column), rows, facts };
}

/** @param shell A lab's world after its set-up. Nothing in it is changed. */
export async function policyView(shell: Shell, state: PolicyState): Promise<PolicyView> {
  const { policies, problems } = await readPolicies(shell, state.text);
  const labelProblems: Sentence[] = [];
  const pods = podsIn(shell).map(({ address, pod }) => {
    const id = idOf(pod);
    if (!Object.hasOwn(state.labels, id)) return { address, pod };
    const labels = parseLabels(state.labels[id] ?? '');
    if (!labels) labelProblems.push({ key: 'policy.problem.labels', values: { pod: id } });
    return { address, pod: { ...pod, labels } };
  });
  if (problems.length > 0 || labelProblems.length > 0) return { problems, labelProblems };
  return { matrix: matrixOf(pods, dnsIn(shell), policies), problems, labelProblems };
}
