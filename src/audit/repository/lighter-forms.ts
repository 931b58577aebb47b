// Forms of a build's files that leave out what no rule reads, or what the audit cannot get.

import { isList, isRecord } from '../../cluster/json.ts';
import { REMOTE } from '../../kustomize/folder.ts';
import { readValue } from '../../kustomize/read.ts';
import { UNMODELLED_FIELDS } from '../../kustomize/shapes.ts';
import { isKustomization } from './source.ts';

export type Form = (text: string, path: string) => string;

/** In a file this long, the blocks of text are dashboards and the like. */
const LONG_FILE = 200_000;

/** Leaves out custom resources' schemas and long texts, often most of a build. Lines keep their numbers. */
export function withoutBulk(text: string): string {
  const isLong = text.length > LONG_FILE;
  if (!isLong && !/^kind: CustomResourceDefinition/m.test(text)) return text;
  let blockIndent = Infinity;
  const lines = text.split('\n').map((line) => {
    const indent = line.search(/\S/);
    if (indent < 0 || indent > blockIndent) return '';
    const opensSchema = /^ +openAPIV3Schema:$/.test(line);
    const opensText = isLong && /^ +[\w.-]+: \|-?$/.test(line);
    blockIndent = opensSchema || opensText ? indent : Infinity;
    return opensSchema ? `${line} {}` : line;
  });
  return lines.join('\n');
}

function localOnly(list: unknown): unknown[] {
  return (isList(list) ? list : []).filter(
    (item) => typeof item !== 'string' || !REMOTE.test(item),
  );
}

/**
 * A kustomization without what would have to be fetched or run. All that is left out only adds
 * objects or describes them, so the other objects are built as they would be.
 * @throws {KustomizeError}
 */
export function offlineForm(text: string, path: string): string {
  if (!isKustomization({ path })) return withoutBulk(text);
  const whole = readValue(text, path);
  if (!isRecord(whole)) return text;
  const { resources, bases, ...others } = whole;
  const kept = Object.entries(others).filter(([field]) => !Object.hasOwn(UNMODELLED_FIELDS, field));
  const local = [...localOnly(resources), ...localOnly(bases)];
  return JSON.stringify({ ...Object.fromEntries(kept), resources: local });
}
