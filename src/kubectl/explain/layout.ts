// The text of `kubectl explain`, with a link where kubectl has descriptions.

import { API_SCHEMA, type ApiField } from './api-schema.ts';

const REFERENCE = 'https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.34/';
const ENUMS_IN_A_LIST = 4;

function enumValues(field: ApiField): string[] {
  return field.enum?.map((value) => value || '""') ?? [];
}

function fieldLines(name: string, field: ApiField, margin: string): string[] {
  const title = `${margin}${name}\t<${field.type}>${field.required ? ' -required-' : ''}`;
  const values = enumValues(field);
  if (values.length === 0) return [title];
  if (values.length > ENUMS_IN_A_LIST) values.splice(ENUMS_IN_A_LIST, Infinity, '....');
  return [title, `${margin}enum: ${values.join(', ')}`];
}

/** @param above The structs that enclose this one. One that holds itself is not opened again. */
function treeLines(anchor: string | undefined, margin: string, above: readonly string[]): string[] {
  if (anchor === undefined || above.includes(anchor)) return [];
  return branchLines(anchor, margin, [...above, anchor]);
}

function branchLines(anchor: string, margin: string, above: readonly string[]): string[] {
  return Object.entries(API_SCHEMA.types[anchor] ?? {}).flatMap(([name, field]) => [
    ...fieldLines(name, field, margin),
    ...treeLines(field.holds, `${margin}  `, above),
  ]);
}

function memberLines({ holds, isBareReference }: ApiField, isRecursive: boolean): string[] {
  if (holds === undefined) return [];
  // kubectl does not count a bare reference that it starts from as a struct that it has opened.
  if (isRecursive) return ['FIELDS:', ...branchLines(holds, '  ', isBareReference ? [] : [holds])];
  const fields = Object.entries(API_SCHEMA.types[holds] ?? {});
  return ['FIELDS:', ...fields.flatMap(([name, field]) => [...fieldLines(name, field, '  '), ''])];
}

export function kindHeading(group: string, kind: string, version: string): string {
  return `${group && `GROUP:      ${group}\n`}KIND:       ${kind}\nVERSION:    ${version}\n\n`;
}

export function fieldHeading(name: string, field: ApiField): string {
  const values = enumValues(field);
  const choices = values.length > 0 ? ['ENUM:', ...values].join('\n    ') : '';
  return `FIELD: ${name} <${field.type}>\n${choices}\n\n`;
}

/** @param holder The anchor of the struct that has the field, whose section describes a scalar. */
export function fieldBody(field: ApiField, holder: string, isRecursive: boolean): string {
  const description = ['DESCRIPTION:', `    ${REFERENCE}#${field.holds ?? holder}`, '    '];
  return `${[...description, ...memberLines(field, isRecursive)].join('\n')}\n\n`;
}
