import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles } from '../../course/files/list-files.ts';
import { POLICY, POLICY_FILE } from '../policy.ts';
import { editPage, type Editor } from './edit-page.ts';
import { ScriptMover } from './script-mover.ts';

/** For hosts that cannot send headers. */
const statePolicy: Editor = ({ name, start }) => {
  if (name !== 'head') return undefined;
  return { start: `${start}<meta http-equiv="Content-Security-Policy" content="${POLICY}">` };
};

/** Our chapters link to one another, and a team that hides one cannot edit the rest. */
function unlinkHidden(page: string, base: string, hidden: readonly string[]): Editor {
  const here = new URL(`https://site.invalid${base}${page}`);
  return ({ name, attributes }) => {
    const target = name === 'a' ? URL.parse(attributes.get('href') ?? '', here) : null;
    if (target?.origin !== here.origin || !target.pathname.startsWith(base)) return undefined;
    const [, slug = ''] = target.pathname.slice(base.length).split('/');
    return hidden.includes(slug) ? { start: '<span>', end: '</span>' } : undefined;
  };
}

/**
 * Puts every page under the Content-Security-Policy, and turns links to hidden pages into text.
 * @param base The path under which the site is served, with both slashes.
 */
export function finishPages(folder: string, base: string, hidden: readonly string[]): void {
  for (const page of listFiles(folder).filter((file) => file.endsWith('.html'))) {
    const path = join(folder, page);
    const scripts = new ScriptMover(folder, base);
    const editors = [statePolicy, scripts.editor, unlinkHidden(page, base, hidden)];
    writeFileSync(path, scripts.link(editPage(readFileSync(path, 'utf8'), editors)));
  }
  writeFileSync(join(folder, POLICY_FILE), `${POLICY}\n`);
}
