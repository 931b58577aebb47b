// Builds the copy of an overlay, to find what only rendered pages show.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CONFIG_FILE } from '../../../course/overlay/config.ts';
import { checkSite } from '../../checks/check-site.ts';
import { PublishError } from '../../publish-error.ts';
import { layOut, type SiteOptions } from '../../workspace/lay-out.ts';
import { runAstro } from '../../workspace/run-astro.ts';
import { Workspace } from '../../workspace/workspace.ts';
import { COMPONENT_FILES, COMPONENTS_INDEX } from '../page/declared-props.ts';
import { keepBlankPage } from '../page/review-page.ts';
import type { Review } from '../review.ts';
import { Blame } from './blame.ts';
import { FAILURES_FILE, REVIEW_FLAG, type ComponentFailure } from './failure.ts';

const PAGE_IN_MESSAGE = /(content\/[\w-]+\/[\w-]+\.mdx)(?::(\d+))?(?::\d+)?:? */;

function guardedIndex(): string {
  const lines = [...COMPONENT_FILES].map(
    ([name, file]) =>
      `import Bare${name} from '${file}';\nexport const ${name} = guarded('${name}', Bare${name});`,
  );
  return ["import { guarded } from '../src/publish/review/built/guard.ts';", ...lines].join('\n');
}

function failuresIn({ root }: Workspace): ComponentFailure[] {
  const file = join(root, FAILURES_FILE);
  const lines = existsSync(file) ? readFileSync(file, 'utf8').trim().split('\n') : [];
  return [...new Set(lines)].map((line) => JSON.parse(line) as ComponentFailure);
}

/** @returns Whether a page was to blame, and has been taken out so that another build gets further. */
function reportStop(review: Review, blame: Blame, message: string): boolean {
  const [place = '', inWorkspace = '', line] = PAGE_IN_MESSAGE.exec(message) ?? [];
  const path = blame.teamFile(inWorkspace);
  const [cause = ''] = (message.startsWith(place) ? message.slice(place.length) : message).split(
    /\n(?=This is most likely)/,
  );
  if (path === undefined) {
    review.report(CONFIG_FILE, `the build stopped, so links were not checked: ${message}`, 1);
    return false;
  }
  const size = (): number => readFileSync(join(review.copy, path)).length;
  const before = size();
  review.report(path, cause, line === undefined ? undefined : Number(line));
  keepBlankPage(review, path);
  return size() !== before;
}

/** @returns Whether to build again. */
async function buildOnce(review: Review, options: SiteOptions): Promise<boolean> {
  const { layout, plan } = layOut({ ...options, overlay: review.copy, flags: [REVIEW_FLAG] });
  layout.set(COMPONENTS_INDEX, { text: guardedIndex() });
  const blame = new Blame(review, layout);
  const workspace = new Workspace();
  try {
    workspace.write(layout);
    const stop = await runAstro(workspace, ['build']).catch((error: unknown) => {
      if (error instanceof PublishError) return error;
      throw error;
    });
    for (const failure of failuresIn(workspace)) blame.component(failure);
    if (stop) return reportStop(review, blame, stop.message);
    for (const fault of checkSite(join(workspace.root, 'dist'), plan.base)) blame.page(fault);
    return false;
  } finally {
    workspace.remove();
  }
}

export async function reviewBuild(review: Review, options: SiteOptions): Promise<void> {
  let isUnfinished = true;
  while (isUnfinished) isUnfinished = await buildOnce(review, options);
}
