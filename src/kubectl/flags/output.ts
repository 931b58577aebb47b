// What `-o` and `--template` ask for.

import type { Context } from '../command.ts';
import { KubectlError } from '../errors.ts';
import { readOrBlame } from '../resources/files.ts';
import { cutPair } from '../resources/pairs.ts';

export interface Output {
  /** The whole value of `-o`. */
  written: string;
  format: string;
  /** A template, the columns, or the file that holds either. */
  argument?: string;
}

export const GO_TEMPLATE_FORMATS = ['go-template', 'go-template-file', 'template', 'templatefile'];

export function isGoTemplate(output: Output | undefined): boolean {
  return GO_TEMPLATE_FORMATS.includes(output?.format ?? '');
}

export function outputOf({ flags }: Pick<Context, 'flags'>): Output | undefined {
  const template = flags.text('template');
  const written = flags.text('output') ?? (template && 'go-template');
  if (written === undefined) return undefined;
  const [format, argument] = template ? [written, template] : cutPair(written);
  return { written, format, argument };
}

/** @param noun What an error calls the file. */
export function readTemplateFile({ files }: Context, noun: string, path: string): string {
  return readOrBlame(
    files,
    path,
    (cause) => new KubectlError(`error reading ${noun} ${path}, ${cause}`),
  );
}
