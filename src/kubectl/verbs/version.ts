import { KUBERNETES_VERSION } from '../../cluster/bootstrap.ts';
import type { Command } from '../command.ts';
import { KubectlError } from '../errors.ts';

const KUSTOMIZE_VERSION = 'v5.7.1';

export const version: Command = {
  summary: 'Print the version of Kubernetes that is simulated',
  flags: ['client'],
  otherFlags: 'output/o',
  run({ args, flags, out }) {
    if (args.length > 0) throw new KubectlError(`extra arguments: [${args.join(' ')}]`);
    out(`Client Version: ${KUBERNETES_VERSION}\nKustomize Version: ${KUSTOMIZE_VERSION}\n`);
    if (!flags.isOn('client')) out(`Server Version: ${KUBERNETES_VERSION}\n`);
  },
};
