import type { Command } from '../../command.ts';
import { CREATE_FLAGS } from '../../flags/definitions.ts';
import { generatedPrinter } from '../../printers/result.ts';
import { createObject } from '../../resources/write.ts';
import { nameArgument } from './generate.ts';

export const namespace: Command = {
  summary: 'Create a namespace',
  usage: 'NAME',
  aliases: ['ns'],
  flags: CREATE_FLAGS,
  run(context) {
    const print = generatedPrinter(context);
    const metadata = { name: nameArgument(context) };
    const manifest = { apiVersion: 'v1', kind: 'Namespace', metadata, spec: {}, status: {} };
    print(createObject(context, manifest), 'created');
  },
};
