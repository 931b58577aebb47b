// A description is a list of lines. A tab ends a cell, and `layOut` lines the cells up.

import { sortedEntries } from '../../cluster/json.ts';
import type { KubeObject } from '../../cluster/objects.ts';
import { controllerOf } from '../../cluster/readers.ts';
import { LAST_APPLIED } from '../../cluster/well-known.ts';
import type { Labels } from '../../selector/requirement.ts';
import { alignTabs } from '../printers/align.ts';
import { NONE } from '../printers/cells.ts';
const MAX_ANNOTATION_LENGTH = 140;

export function layOut(lines: readonly string[]): string {
  return alignTabs(`${lines.join('\n')}\n`, 0, 2);
}

export function indent(lines: readonly string[], spaces = 2): string[] {
  return lines.map((line) => (line.startsWith('\t') ? line : ' '.repeat(spaces) + line));
}

/** A line for each field that has a value. */
export function fields(values: Record<string, string | number | boolean | undefined>): string[] {
  return Object.entries(values).flatMap(([title, value]) =>
    value === undefined ? [] : `${title}:\t${String(value)}`,
  );
}

/** A title with its values under one another. */
export function stacked(title: string, values: readonly string[]): string[] {
  const [first = NONE, ...others] = values;
  return [`${title}:\t${first}`, ...others.map((value) => `\t${value}`)];
}

/** A title with indented lines below it. With no lines, `empty` follows the title, if given. */
export function section(title: string, lines: readonly string[], empty?: string): string[] {
  if (lines.length > 0) return [`${title}:`, ...indent(lines)];
  return empty === undefined ? [] : [`${title}:\t${empty}`];
}

export function underlined(headers: readonly string[], rows: readonly string[]): string[] {
  if (rows.length === 0) return [];
  return [
    headers.join('\t'),
    headers.map((header) => '-'.repeat(header.length)).join('\t'),
    ...rows,
  ];
}

export function labelLines(title: string, labels: Labels = {}): string[] {
  return stacked(
    title,
    sortedEntries(labels).map(([key, value]) => `${key}=${value}`),
  );
}

function shorten(line: string): string {
  const room = MAX_ANNOTATION_LENGTH - 2;
  return line.length > room ? `${line.slice(0, room)}...` : line;
}

export function annotationLines(annotations: Labels = {}): string[] {
  const values = sortedEntries(annotations).flatMap(([key, whole]) => {
    if (key === LAST_APPLIED) return [];
    const value = whole.replace(/\n$/, '');
    const line = `${key}: ${value}`;
    if (line.length <= MAX_ANNOTATION_LENGTH && !value.includes('\n')) return line;
    return [`${key}:`, ...value.split('\n').map((part) => `  ${shorten(part)}`)];
  });
  return stacked('Annotations', values);
}

/** As in `Mon, 05 Jan 2026 09:00:00 +0000`. */
export function longDate(timestamp: string | undefined): string | undefined {
  return timestamp && new Date(timestamp).toUTCString().replace('GMT', '+0000');
}

/** Name and namespace, then the lines that differ by kind, then labels and annotations. */
export function heading({ metadata }: KubeObject, between: readonly string[] = []): string[] {
  return [
    ...fields({ Name: metadata.name, Namespace: metadata.namespace }),
    ...between,
    ...labelLines('Labels', metadata.labels),
    ...annotationLines(metadata.annotations),
  ];
}

export function controlledByLine(object: KubeObject): string[] {
  const owner = controllerOf(object);
  return fields({ 'Controlled By': owner && `${owner.kind}/${owner.name}` });
}
