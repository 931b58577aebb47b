import { asUtf8File } from '../../text/as-utf8-file.ts';
import { notModelled, overLimit } from '../hcl/problem.ts';
import type { Source } from '../hcl/source.ts';
import { TERRAFORM_LIMITS } from '../limits.ts';
import type { Files } from '../results.ts';
import { compareStrings } from '../values/text.ts';

/** Terraform passes over hidden files, and does not look into folders. */
const CONFIGURATION = /^[^./][^/]*\.tf(\.json)?$/;
const AUTOMATIC_VALUES = /^(terraform|[^/]*\.auto)\.tfvars(\.json)?$/;

/** Whether Terraform reads a file of this name without being told to. */
export function isInputFile(name: string): boolean {
  return CONFIGURATION.test(name) || AUTOMATIC_VALUES.test(name);
}

export function sourceOf(name: string, text: string): Source {
  if (name.endsWith('.json')) throw notModelled(`the JSON syntax of ${name}`);
  const limit = TERRAFORM_LIMITS.sourceLength;
  if (text.length > limit) throw overLimit(name, limit, 'characters');
  return { name, text: asUtf8File(text).replaceAll('\r\n', '\n') };
}

function sourcesNamed(files: Files, pattern: RegExp): Source[] {
  const entries = Object.entries(files).filter(([name]) => pattern.test(name));
  return entries
    .sort(([a], [b]) => compareStrings(a, b))
    .map(([name, text]) => sourceOf(name, text));
}

export function hasConfiguration(files: Files): boolean {
  return Object.keys(files).some((name) => CONFIGURATION.test(name));
}

export function configurationSources(files: Files): Source[] {
  const limit = TERRAFORM_LIMITS.sourceLength;
  const inputs = Object.entries(files).filter(([name]) => isInputFile(name));
  if (inputs.reduce((sum, [, text]) => sum + text.length, 0) > limit) {
    throw overLimit('the configuration', limit, 'characters');
  }
  const override = inputs.find(([name]) => /(^|_)override\.tf$/.test(name));
  if (override) throw notModelled(`an override file, such as ${override[0]},`);
  return sourcesNamed(files, CONFIGURATION);
}

/** A later one wins. */
export function automaticValueSources(files: Files): Source[] {
  const isFirst = ({ name }: Source): number => Number(name === 'terraform.tfvars');
  return sourcesNamed(files, AUTOMATIC_VALUES).sort((a, b) => isFirst(b) - isFirst(a));
}
