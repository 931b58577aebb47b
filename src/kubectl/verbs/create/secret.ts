import { toBase64 } from '../../../cluster/schema/base64.ts';
import type { Command, Context } from '../../command.ts';
import { CREATE_FLAGS } from '../../flags/definitions.ts';
import { readEntries } from './entries.ts';
import { createGenerated, nameArgument } from './generate.ts';

function run(context: Context): void {
  const name = nameArgument(context);
  const entries = readEntries(
    context,
    (key) => `cannot add key ${key}, another key by that name already exists`,
  );
  const encoded = Array.from(entries, ([key, text]) => [key, toBase64(text)] as const);
  const manifest = {
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: { name },
    data: entries.size > 0 ? Object.fromEntries(encoded) : undefined,
    type: context.flags.text('type'),
  };
  createGenerated(context, 'secret', manifest, ' ');
}

export const secret: Command = {
  summary: 'Create a Secret',
  subcommands: {
    generic: {
      summary: 'Create a Secret from files or literal values',
      usage: 'NAME [--from-literal=KEY=VALUE] [--from-file=[KEY=]FILE]',
      flags: ['from-literal', 'from-file', 'type', ...CREATE_FLAGS],
      otherFlags: 'append-hash from-env-file',
      run,
    },
  },
  otherSubcommands: 'docker-registry tls',
};
