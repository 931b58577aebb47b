import type { Command } from 'commander';
import { keyOf, type WorkloadEntry } from '../audit/entries.ts';
import { Inventory } from '../audit/inventory.ts';
import type { Namespace } from '../audit/namespace.ts';
import { podsOf, type FoundPod } from '../audit/pods-of.ts';
import { noteLine, printable, wording } from './audit/english.ts';
import { readPaths, refusingBadInput } from './audit/sources.ts';
import { UsageError } from './usage-error.ts';

const { t } = wording;
const TARGET = /^(?:deployments?(?:\.apps)?|deploy)\/(.+)$/i;
const COLUMN_GAP = 3;

function deploymentIn(namespace: Namespace | undefined, name: string): WorkloadEntry | undefined {
  return namespace?.controllers.find((entry) => entry.kind === 'Deployment' && entry.name === name);
}

function notFound({ namespaces }: Inventory, name: string, namespace: string): UsageError {
  const other = namespaces.find((candidate) => deploymentIn(candidate, name))?.name;
  if (other === undefined) return new UsageError(t('audit.podsOf.notFound', { name, namespace }));
  return new UsageError(printable(t('audit.podsOf.elsewhere', { name, namespace, other })));
}

function table(found: readonly FoundPod[]): string {
  const rows = found.map(({ pod, reason }) => [
    pod.name,
    pod.isTerminating ? 'Terminating' : (pod.phase ?? 'Unknown'),
    t(`audit.podsOf.${reason}`, { owner: pod.controller?.name ?? '' }),
  ]);
  rows.unshift(['NAME', 'STATUS', 'REASON']);
  const widths = [0, 1].map((column) =>
    rows.reduce((widest, row) => Math.max(widest, (row[column] ?? '').length + COLUMN_GAP), 0),
  );
  const lines = rows.map((row) => row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(''));
  return lines.join('\n');
}

async function run(target: string, paths: string[], namespaceName: string): Promise<void> {
  const name = TARGET.exec(target)?.[1];
  if (name === undefined) throw new UsageError(`pods-of expects deployment/NAME, not "${target}"`);

  const { parts, notes, broken } = await readPaths(paths);
  if (broken[0]) throw broken[0];
  const entries = parts.flatMap((part) => part.entries);
  const inventory = new Inventory([...new Map(entries.map((one) => [keyOf(one), one])).values()]);
  const namespace = inventory.namespace(namespaceName);
  const deployment = deploymentIn(namespace, name);
  if (!namespace || !deployment) throw notFound(inventory, name, namespaceName);
  const { coverage } = inventory;
  if (deployment.uid === undefined && !coverage.lists('Pod', deployment)) {
    throw new UsageError(t('audit.podsOf.needsDump'));
  }

  const { found, passedOver } = podsOf(deployment, namespace);
  const remarks = notes.list().map(noteLine);
  if (found.length === 0) remarks.push(t('audit.podsOf.none', { name }));
  else if (!coverage.lists('ReplicaSet', deployment)) remarks.push(t('audit.podsOf.noReplicaSets'));
  if (passedOver > 0) remarks.push(t('audit.podsOf.passedOver', { count: passedOver }));

  if (found.length > 0) process.stdout.write(`${printable(table(found))}\n`);
  for (const remark of remarks) process.stderr.write(`${printable(remark)}\n`);
}

export function addPodsOfCommand(program: Command): void {
  program
    .command('pods-of')
    .description(
      "list a Deployment's Pods in a dump, including terminating ones, with the reason for each",
    )
    .argument('<deployment>', 'deployment/NAME')
    .argument('[paths...]', 'files or folders (default: stdin)')
    .option('-n, --namespace <name>', "the Deployment's namespace", 'default')
    .action((target: string, paths: string[], { namespace }: { namespace: string }) =>
      refusingBadInput(() => run(target, paths, namespace)),
    );
}
