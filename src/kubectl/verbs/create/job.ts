import { unlessEmpty } from '../../../cluster/json.ts';
import type { Command } from '../../command.ts';
import { KubectlError } from '../../errors.ts';
import { CREATE_FLAGS } from '../../flags/definitions.ts';
import { createGenerated, nameArgument } from './generate.ts';

export const job: Command = {
  summary: 'Create a Job',
  usage: 'NAME --image=IMAGE [-- COMMAND...]',
  flags: ['image', ...CREATE_FLAGS],
  otherFlags: 'from',
  run(context) {
    const name = nameArgument(context);
    const image = context.flags.text('image');
    if (!image) throw new KubectlError('either --image or --from must be specified');
    const command = unlessEmpty([...context.afterDashes]);
    const spec = { containers: [{ name, image, command, resources: {} }], restartPolicy: 'Never' };
    const manifest = {
      apiVersion: 'batch/v1',
      kind: 'Job',
      metadata: { name },
      spec: { template: { metadata: {}, spec } },
      status: {},
    };
    createGenerated(context, 'job', manifest);
  },
};
