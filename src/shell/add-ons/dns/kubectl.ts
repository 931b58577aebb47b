import type { ClusterDns } from '../../../dns/cluster-dns.ts';
import { completeKubectl } from '../../../kubectl/complete.ts';
import { runKubectl } from '../../../kubectl/kubectl.ts';
import { standardInput } from '../../programs/inputs.ts';
import { kubectl } from '../../programs/kubectl.ts';
import type { Invocation, Program, World } from '../../programs/program.ts';
import { execVerb } from './exec.ts';
import { logsVerb } from './logs.ts';

const VERBS = ['exec', 'logs'];

function run(dns: ClusterDns, invocation: Invocation): number {
  const { args, cluster } = invocation;
  let programExit = 0;
  const verbs = {
    exec: execVerb(dns, invocation, (exit) => (programExit = exit)),
    logs: logsVerb(dns),
  };
  try {
    return (
      runKubectl(
        args,
        { ...invocation, env: new Map(), readInput: () => standardInput(invocation) },
        verbs,
      ) || programExit
    );
  } finally {
    cluster.settle();
  }
}

/** Both verbs take a Pod's name, as `describe pods` does. */
function complete(args: readonly string[], partial: string, world: World): string[] | undefined {
  const verb = args.findIndex((word) => VERBS.includes(word));
  if (verb === -1) {
    const words = completeKubectl(world, args, partial);
    return words?.includes('get') ? [...words, ...VERBS] : words;
  }
  if (args.includes('--') || partial.startsWith('-')) return [];
  return completeKubectl(world, args.toSpliced(verb, 1, 'describe', 'pods'), partial);
}

/** kubectl with `exec` and `logs`, under both its names. */
export function kubectlWithContainers(dns: ClusterDns): Record<string, Program> {
  const program: Program = { ...kubectl, run: (invocation) => run(dns, invocation), complete };
  return { kubectl: program, k: { ...program, usage: 'k (short for kubectl)' } };
}
