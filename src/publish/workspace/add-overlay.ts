import { join } from 'node:path';
import { AuthorError } from '../../course/files/author-error.ts';
import { listFiles } from '../../course/files/list-files.ts';
import { DEFAULT_LOCALE } from '../../course/languages.ts';
import { listOwnFiles } from '../../course/overlay/own-files.ts';
import type { Layout } from './layout.ts';
import { mergeChallenges } from './merge-challenges.ts';
import { mergeGlossaries } from './merge-glossaries.ts';
import { mergeMessages } from './merge-messages.ts';

export const NEEDS_SCRIPT = 'a lab needs a lab.yaml. Add one.';

/** A lab is replaced whole, so that none of the original's manifests is left in its shell. */
function clearReplacedLabs(layout: Layout, content: string, paths: readonly string[]): void {
  const labs = paths.filter((path) => path.startsWith('labs/'));
  for (const lab of new Set(labs.map((path) => path.replace(/^(labs\/[^/]+\/).*/s, '$1')))) {
    if (!paths.includes(`${lab}lab.yaml`)) {
      throw new AuthorError(join(content, lab), NEEDS_SCRIPT);
    }
    for (const path of layout.keys()) if (path.startsWith(`content/${lab}`)) layout.delete(path);
  }
}

/** Lays a team's files over Matchbook's. Terms, messages and incidents merge one by one; files replace. */
export function addOverlay(layout: Layout, overlay: string, incidents: readonly string[]): void {
  const content = join(overlay, 'content');
  const paths = listOwnFiles(overlay);
  clearReplacedLabs(layout, content, paths);

  for (const path of paths.filter((one) => !/^(challenges|glossary|i18n)\//.test(one))) {
    const source = { from: join(content, path) };
    layout.set(`content/${path}`, source);
    // Every language falls back to the English questions, so those in another must stand there too.
    const inEnglish = `content/${path.replace(/^quizzes\/[^/]+/, `quizzes/${DEFAULT_LOCALE}`)}`;
    if (!layout.has(inEnglish)) layout.set(inEnglish, source);
  }
  for (const path of listFiles(join(overlay, 'static'))) {
    layout.set(`public/${path}`, { from: join(overlay, 'static', path) });
  }

  mergeChallenges(layout, overlay, incidents);
  mergeGlossaries(layout, content);
  for (const path of paths.filter((one) => one.startsWith('i18n/'))) {
    mergeMessages(layout, content, path);
  }
}
