import { goStructJson } from '../../../cluster/go-json.ts';
import type { Context } from '../../command.ts';
import { usageError, withPlainError } from '../../errors.ts';
import { generatedPrinter } from '../../printers/result.ts';
import type { ManifestObject } from '../../resources/manifests.ts';
import { createObject } from '../../resources/write.ts';

/** The one argument before `--`. */
export function nameArgument({ args, afterDashes, path }: Context): string {
  const count = args.length - afterDashes.length;
  if (count === 1 && args[0] !== undefined) return args[0];
  throw usageError(path, `exactly one NAME is required, got ${count}`);
}

function inGoOrder({ kind, ...rest }: ManifestObject): string {
  return goStructJson({ kind, ...rest });
}

/** Creates an object that kubectl made up from flags. In an error, `noun` names it and `joint` follows. */
export function createGenerated(
  context: Context,
  noun: string,
  object: ManifestObject,
  joint = ': ',
): void {
  const print = generatedPrinter(context);
  const { name, ...rest } = object.metadata;
  const metadata = { name, namespace: context.flags.text('namespace'), ...rest };
  const created = withPlainError(`failed to create ${noun}${joint}`, () =>
    createObject(context, { ...object, metadata }, inGoOrder),
  );
  print(created, 'created');
}
