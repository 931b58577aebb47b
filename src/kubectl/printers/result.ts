// How a verb reports what it has done.

import type { Context } from '../command.ts';
import { dryRunOf } from '../flags/write-options.ts';
import { formatJson } from './json.ts';
import { qualifiedName, type Printable } from './names.ts';
import { formatterFor } from './output.ts';

export function dryRunSuffix(context: Context): string {
  const dryRun = dryRunOf(context);
  if (!dryRun) return '';
  return dryRun === 'client' ? ' (dry run)' : ' (server dry run)';
}

export type ResultPrinter = (object: Printable, outcome: string) => void;

/** Prints what a verb did to each object: `pod/a labeled`, or the object in the format of `-o`. */
export function resultPrinter(context: Context): ResultPrinter {
  const output = context.flags.text('output');
  if (output === undefined) {
    const suffix = dryRunSuffix(context);
    return (object, outcome) => context.out(`${qualifiedName(object)} ${outcome}${suffix}\n`);
  }
  const format = formatterFor(output);
  let separator = '';
  return (object) => {
    context.out(separator + format(object));
    if (output === 'yaml') separator = '---\n';
  };
}

/** For an object made from flags, whose fields the caller has put in the order of its Go type. */
export function generatedPrinter(context: Context): ResultPrinter {
  const keepsOrder = context.flags.text('output') === 'json' && dryRunOf(context) === 'client';
  if (!keepsOrder) return resultPrinter(context);
  return ({ kind, ...rest }) => context.out(formatJson({ kind, ...rest }, false));
}
