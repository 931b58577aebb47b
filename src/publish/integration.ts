import { mkdirSync, renameSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { PLAN_FILE, readBuildPlan } from '../course/build-plan.ts';
import { listFiles } from '../course/files/list-files.ts';
import { PAPER_FLAG, PAPER_FOLDER } from '../course/paper/entry.ts';
import { checkSite, describeFault } from './checks/check-site.ts';
import { writeNotices } from './notices.ts';
import { writeReceipt } from './output/receipt.ts';
import { finishPages } from './pages/finish-pages.ts';
import { REVIEW_FLAG } from './review/built/failure.ts';

/** Components read these from disk, so the dev server does not know that pages depend on them. */
const DATA_FOLDERS = [
  'content/labs',
  'content/challenges',
  'content/quizzes',
  'content/glossary',
  'content/i18n',
  'conformance/recordings',
].map((folder) => resolve(folder));

const PAPER_ROUTE = {
  pattern: `/[locale]/${PAPER_FOLDER}/[slug]`,
  entrypoint: './components/book/PaperPage.astro',
};

function isForPrinting(): boolean {
  return readBuildPlan().flags.includes(PAPER_FLAG);
}

/** They hold the answers and the speaker notes, and are no part of the site. */
function setPaperPagesAside(site: string): void {
  mkdirSync(PAPER_FOLDER);
  for (const { locale } of readBuildPlan().course.languages)
    renameSync(join(site, locale, PAPER_FOLDER), join(PAPER_FOLDER, locale));
}

/** The books are printed after the build, whose pages already link to them. */
function isAddedLater(file: string): boolean {
  return readBuildPlan().flags.includes('pdf') && /^[\w-]+\/book-\w+\.pdf$/.test(file);
}

/** Reloads on changes to labs, questions and messages, and finishes and checks the pages after a build. */
export function courseIntegration(): AstroIntegration {
  let base = '/';
  return {
    name: 'matchbook',
    hooks: {
      'astro:config:setup': ({ addWatchFile, injectRoute }) => {
        addWatchFile(resolve(PLAN_FILE));
        if (isForPrinting()) injectRoute(PAPER_ROUTE);
      },
      'astro:config:done': ({ config }) => {
        base = config.base.replace(/\/?$/, '/');
      },
      'astro:server:setup': ({ server }) => {
        server.watcher.add(DATA_FOLDERS).on('all', (_event, path) => {
          if (DATA_FOLDERS.some((folder) => path.startsWith(folder))) {
            server.ws.send({ type: 'full-reload' });
          }
        });
      },
      'astro:build:done': ({ dir }) => {
        const folder = fileURLToPath(dir);
        if (isForPrinting()) setPaperPagesAside(folder);
        finishPages(folder, base, readBuildPlan().course);
        writeNotices(folder);
        writeReceipt(folder, { base, files: listFiles(folder) });
        if (readBuildPlan().flags.includes(REVIEW_FLAG)) return;
        const faults = checkSite(folder, base, isAddedLater).map(describeFault);
        if (faults.length > 0)
          throw new Error(`The built pages have errors:\n${faults.join('\n')}`);
      },
    },
  };
}
