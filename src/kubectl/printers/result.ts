// How a verb reports what it has done.

import type { Context } from '../command.ts';
import { outputOf } from '../flags/output.ts';
import { dryRunOf } from '../flags/write-options.ts';
import { qualifiedName, type Printable } from './names.ts';
import { documentPrinter } from './output.ts';

export function dryRunSuffix(context: Context): string {
  const dryRun = dryRunOf(context);
  if (!dryRun) return '';
  return dryRun === 'client' ? ' (dry run)' : ' (server dry run)';
}

export type ResultPrinter = (object: Printable, outcome: string) => void;

/** Prints what a verb did to each object: `pod/a labeled`, or the object in the format of `-o`. */
export function resultPrinter(context: Context): ResultPrinter {
  if (outputOf(context)) return documentPrinter(context);
  const suffix = dryRunSuffix(context);
  return (object, outcome) => context.out(`${qualifiedName(object)} ${outcome}${suffix}\n`);
}

/** For an object made from flags, whose fields the caller has put in the order of its Go type. */
export function generatedPrinter(context: Context): ResultPrinter {
  if (!outputOf(context) || dryRunOf(context) !== 'client') return resultPrinter(context);
  const print = documentPrinter(context, { keepsOrder: true });
  return ({ kind, ...rest }) => print({ kind, ...rest });
}
