import type { Command } from '../../command.ts';
import { CREATE_FLAGS } from '../../flags/definitions.ts';
import { createGenerated, nameArgument } from './generate.ts';

export const serviceaccount: Command = {
  summary: 'Create a ServiceAccount',
  usage: 'NAME',
  aliases: ['sa'],
  flags: CREATE_FLAGS,
  run(context) {
    const metadata = { name: nameArgument(context) };
    const manifest = { apiVersion: 'v1', kind: 'ServiceAccount', metadata };
    createGenerated(context, 'serviceaccount', manifest);
  },
};
