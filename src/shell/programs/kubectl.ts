import { completeKubectl } from '../../kubectl/complete.ts';
import { runKubectl } from '../../kubectl/kubectl.ts';
import { standardInput } from './inputs.ts';
import type { Program } from './program.ts';

export const kubectl: Program = {
  usage: 'kubectl VERB ... (kubectl help lists the verbs)',
  run(invocation) {
    const { args, cluster, kubeconfig, files, out, err } = invocation;
    try {
      return runKubectl(args, {
        cluster,
        kubeconfig,
        env: new Map(),
        files,
        out,
        err,
        readInput: () => standardInput(invocation),
      });
    } finally {
      cluster.settle();
    }
  },
  complete: (args, partial, world) => completeKubectl(world, args, partial),
};
