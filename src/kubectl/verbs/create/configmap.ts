import { goQuote } from '../../../text/go-quote.ts';
import type { Command, Context } from '../../command.ts';
import { CREATE_FLAGS } from '../../flags/definitions.ts';
import {
  collectEntries,
  ENTRY_FLAGS,
  envFileEntries,
  fileEntries,
  literalEntries,
} from './entries.ts';
import { createGenerated, nameArgument } from './generate.ts';
import { finalName } from './hashed-name.ts';

function run(context: Context): void {
  const name = nameArgument(context);
  const sources = [
    fileEntries(context, context.flags.list('from-file')),
    literalEntries(context),
    envFileEntries(context, 'config'),
  ];
  const data = collectEntries(context, sources, {
    invalidKey: (key, problems) =>
      `${goQuote(key)} is not a valid key name for a ConfigMap: ${problems.join(',')}`,
    repeatedKey: (key) =>
      `cannot add key ${goQuote(key)}, another key by that name already exists in Data for ConfigMap ${goQuote(name)}`,
  });
  const manifest = {
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: { name: finalName(context, { kind: 'ConfigMap', name, data }) },
    data: Object.keys(data).length > 0 ? data : undefined,
  };
  createGenerated(context, 'configmap', manifest);
}

export const configmap: Command = {
  summary: 'Create a ConfigMap',
  usage: 'NAME [--from-literal=KEY=VALUE] [--from-file=[KEY=]PATH] [--from-env-file=FILE]',
  aliases: ['cm'],
  flags: [...ENTRY_FLAGS, 'append-hash', ...CREATE_FLAGS],
  run,
};
