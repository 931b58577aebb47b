import { join } from 'node:path';
import { knownNames } from '../course.ts';
import { lineOfField } from '../files/read-yaml.ts';
import { CONFIG_FILE, readOverlayConfig } from './config.ts';

/** Warns of chapters that the settings both place and hide, which would go missing without a word. */
export function describeHiddenChapters(root: string, overlay: string): string[] {
  const { chapters, parts, hidden } = readOverlayConfig(overlay, knownNames(root, overlay));
  const placed = parts?.flatMap((part) => part.chapters) ?? chapters ?? [];
  const path = join(overlay, CONFIG_FILE);
  return (hidden ?? []).flatMap((slug, index) => {
    if (!placed.includes(slug)) return [];
    const line = lineOfField(path, ['hidden', index]) ?? 1;
    return `${path}:${line}: "${slug}" has a place in the course, but is left out because it is also in "hidden".`;
  });
}
