import type { Command } from '../../command.ts';
import { CREATE_FLAGS } from '../../flags/definitions.ts';
import { createGenerated, nameArgument } from './generate.ts';
import { jobSpec } from './job.ts';

export const cronjob: Command = {
  summary: 'Create a CronJob',
  usage: 'NAME --image=IMAGE --schedule=SCHEDULE [-- COMMAND...]',
  aliases: ['cj'],
  flags: ['image', 'schedule', 'restart', ...CREATE_FLAGS],
  required: ['image', 'schedule'],
  run(context) {
    const { flags } = context;
    const name = nameArgument(context);
    const spec = jobSpec(context, name, flags.text('restart') ?? 'OnFailure');
    const manifest = {
      apiVersion: 'batch/v1',
      kind: 'CronJob',
      metadata: { name },
      spec: { schedule: flags.text('schedule') ?? '', jobTemplate: { metadata: { name }, spec } },
      status: {},
    };
    createGenerated(context, 'cronjob', manifest);
  },
};
