import type { Context } from '../command.ts';
import { KubectlError, usageError } from '../errors.ts';
import { readManifests, type Manifest } from '../resources/manifests.ts';

export function requireFilesOnly({ args, flags, path }: Context): void {
  if (args.length > 0) throw usageError(path, `Unexpected args: [${args.join(' ')}]`);
  if (flags.list('filename').length === 0) throw new KubectlError('must specify one of -f and -k');
}

/** The manifests for a verb that takes nothing but `-f`. */
export function requireManifests(context: Context, verb: string): Manifest[] {
  requireFilesOnly(context);
  const manifests = readManifests(context);
  if (manifests.length === 0 && context.failures.length === 0) {
    throw new KubectlError(`no objects passed to ${verb}`);
  }
  return manifests;
}
