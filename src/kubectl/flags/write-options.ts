// What `--dry-run` and `--validate` ask of a write.

import type { WriteOptions } from '../../cluster/cluster.ts';
import type { Context } from '../command.ts';
import { KubectlError } from '../errors.ts';

export function dryRunOf({ flags }: Context): 'client' | 'server' | undefined {
  const value = flags.text('dry-run') ?? 'none';
  if (value === 'client' || value === 'server') return value;
  if (value === 'none' || value === 'false') return undefined;
  if (value === 'unchanged' || value === 'true') return 'client';
  throw new KubectlError(
    `Invalid dry-run value (${value}). Must be "none", "server", or "client".`,
  );
}

const FIELD_VALIDATIONS = new Map<string, WriteOptions['fieldValidation']>([
  ['strict', 'Strict'],
  ['true', 'Strict'],
  ['warn', 'Warn'],
  ['ignore', 'Ignore'],
  ['false', 'Ignore'],
]);

export function writeOptions(context: Context): WriteOptions {
  const options = { dryRun: dryRunOf(context) === 'server', warn: context.warn };
  if (!context.flags.accepts('validate')) return options;
  const value = context.flags.text('validate') ?? 'strict';
  const fieldValidation = FIELD_VALIDATIONS.get(value);
  if (fieldValidation) return { ...options, fieldValidation };
  throw new KubectlError(
    `invalid - validate option "${value}"; must be one of: strict (or true), warn, ignore (or false)`,
  );
}
