import { unlessEmpty } from '../../../cluster/json.ts';
import { suffixFor } from '../../../cluster/server/identity.ts';
import type { Command, Context } from '../../command.ts';
import { KubectlError } from '../../errors.ts';
import { CREATE_FLAGS } from '../../flags/definitions.ts';
import { portOf } from '../../flags/ports.ts';
import { createGenerated, nameArgument } from './generate.ts';

function containerName(image: string): string {
  const name = image.replace(/^.*\//s, '').replace(/[:@].*/s, '');
  return /[_.]/.test(name) ? `${name.replace(/[_.]/g, '-')}-${suffixFor(image)}` : name;
}

function run(context: Context): void {
  const { flags, afterDashes } = context;
  const name = nameArgument(context);
  const images = flags.list('image');
  if (images.length > 1 && afterDashes.length > 0) {
    throw new KubectlError('cannot specify multiple --image options and command');
  }
  const containerPort = portOf(context) ?? -1;
  const containers = images.map((image, index) => ({
    name: containerName(image),
    image,
    command: unlessEmpty([...afterDashes]),
    ports: index === 0 && containerPort >= 0 ? [{ containerPort }] : undefined,
    resources: {},
  }));
  const labels = { app: name };
  const deployment = {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name, labels },
    spec: {
      replicas: flags.number('replicas') ?? 1,
      selector: { matchLabels: labels },
      template: { metadata: { labels }, spec: { containers } },
      strategy: {},
    },
    status: {},
  };
  createGenerated(context, 'deployment', deployment);
}

export const deployment: Command = {
  summary: 'Create a Deployment whose label is app=NAME',
  usage: 'NAME --image=IMAGE [-- COMMAND...]',
  aliases: ['deploy'],
  flags: ['image', 'replicas', 'port', ...CREATE_FLAGS],
  required: ['image'],
  shorthands: { replicas: 'r' },
  run,
};
