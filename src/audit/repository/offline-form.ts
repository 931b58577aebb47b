import { isList, isRecord } from '../../cluster/json.ts';
import { REMOTE } from '../../kustomize/folder.ts';
import { readValue } from '../../kustomize/read.ts';
import { UNMODELLED_FIELDS } from '../../kustomize/shapes.ts';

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
  const whole = readValue(text, path);
  if (!isRecord(whole)) return text;
  const { resources, bases, ...others } = whole;
  const kept = Object.entries(others).filter(([field]) => !Object.hasOwn(UNMODELLED_FIELDS, field));
  const local = [...localOnly(resources), ...localOnly(bases)];
  return JSON.stringify({ ...Object.fromEntries(kept), resources: local });
}
