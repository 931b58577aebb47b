import { goQuote } from '../../../text/go-quote.ts';
import type { Command, Context } from '../../command.ts';
import { CREATE_FLAGS } from '../../flags/definitions.ts';
import { readEntries } from './entries.ts';
import { createGenerated, nameArgument } from './generate.ts';

function run(context: Context): void {
  const name = nameArgument(context);
  const data = readEntries(
    context,
    (key) =>
      `cannot add key ${goQuote(key)}, another key by that name already exists in Data for ConfigMap ${goQuote(name)}`,
  );
  const manifest = {
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: { name },
    data: data.size > 0 ? Object.fromEntries(data) : undefined,
  };
  createGenerated(context, 'configmap', manifest);
}

export const configmap: Command = {
  summary: 'Create a ConfigMap',
  usage: 'NAME [--from-literal=KEY=VALUE] [--from-file=[KEY=]FILE]',
  aliases: ['cm'],
  flags: ['from-literal', 'from-file', ...CREATE_FLAGS],
  otherFlags: 'append-hash from-env-file',
  run,
};
