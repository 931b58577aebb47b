import { join } from 'node:path';
import { checkSite, describeFault } from '../checks/check-site.ts';
import { installSite } from '../output/install-site.ts';
import { finishPages } from '../pages/finish-pages.ts';
import { PublishError } from '../publish-error.ts';
import { layOut, type SiteOptions } from '../workspace/lay-out.ts';
import type { Layout } from '../workspace/layout.ts';
import { runAstro } from '../workspace/run-astro.ts';
import { Workspace } from '../workspace/workspace.ts';

/** Whatever would publish a part of the course: its routes, and a team's static files. */
const COURSE_OUTPUT =
  /^src\/content\.config\.ts|^src\/pages\/(?!index\.astro)|^public\/(?!favicon\.svg)/;
/** The engine would bundle these, though only the course's other labs use them. */
const COURSE_MESSAGES = /^content\/i18n\/[^/]+\/(drain|placement)\.json$/;
const CONFIG = "export { default } from './src/publish/exam/astro-config.ts';\n";

export interface ExamOptions extends SiteOptions {
  readonly out: string;
  readonly base: string;
  /** The exam's data, by path. */
  readonly files: ReadonlyMap<string, object>;
}

function examLayout(options: ExamOptions): Layout {
  const { layout } = layOut(options);
  for (const path of layout.keys()) {
    if (COURSE_OUTPUT.test(path) || COURSE_MESSAGES.test(path)) layout.delete(path);
  }
  layout.set('astro.config.mjs', { text: CONFIG });
  for (const [path, data] of options.files) {
    layout.set(`public/${path}`, { text: JSON.stringify(data) });
  }
  return layout;
}

/** Builds the exam's page into `out`, which changes only once the whole build has succeeded. */
export async function buildExam(options: ExamOptions): Promise<void> {
  const { out, base } = options;
  const workspace = new Workspace();
  try {
    workspace.write(examLayout(options));
    await runAstro(workspace, ['build']);
    const folder = join(workspace.root, 'dist');
    finishPages(folder, base, { hidden: [], omitted: [] });
    const faults = checkSite(folder, base).map(describeFault);
    if (faults.length > 0) throw new PublishError(faults.join('\n'));
    await installSite(folder, out, base);
  } finally {
    workspace.remove();
  }
}
