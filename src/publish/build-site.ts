import { join } from 'node:path';
import type { BuildPlan } from '../course/build-plan.ts';
import type { Course } from '../course/course.ts';
import { AuthorError } from '../course/files/author-error.ts';
import { PROJECT_ROOT } from '../course/files/project-root.ts';
import { readCatalogue } from '../course/messages/read-catalogue.ts';
import type { Catalogue } from '../course/messages/translate.ts';
import { PAPER_FOLDER } from '../course/paper/entry.ts';
import { requireWhole } from '../course/translations/gaps.ts';
import { addOfflineSupport } from './offline/add-offline-support.ts';
import { installSite } from './output/install-site.ts';
import { PublishError } from './publish-error.ts';
import { layOut, type SiteOptions } from './workspace/lay-out.ts';
import { runAstro } from './workspace/run-astro.ts';
import { Workspace } from './workspace/workspace.ts';

export interface BuiltSite extends Pick<BuildPlan, 'base' | 'fallbacks'> {
  /** A temporary folder, whose files may be changed. */
  readonly folder: string;
  /** The laid-out `content/`, with the overlay on it. */
  readonly content: string;
  /** The pages in their paper form, if the build had the flag for them. */
  readonly paper: string;
  readonly course: Course;
  /** The interface's messages, with the overlay's in place. */
  readonly catalogue: (locale: string) => Catalogue;
}

/** A build stops at its first mistake. A team is then told of the others too. */
export async function explaining<Result>(
  options: SiteOptions,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const isMistake = error instanceof AuthorError || error instanceof PublishError;
    if (!isMistake || options.overlay === undefined) throw error;
    const { reviewOverlay } = await import('./review/review-overlay.ts');
    await reviewOverlay(options.overlay, options, 'brief');
    throw error;
  }
}

/** Builds the site and lends it to `use`. Nothing is left on disk afterwards. */
export async function withSite<Result>(
  options: SiteOptions,
  use: (site: BuiltSite) => Result | Promise<Result>,
): Promise<Result> {
  const { layout, course, plan } = await explaining(options, () => layOut(options));
  requireWhole(join(PROJECT_ROOT, 'content'), course.languages);
  const workspace = new Workspace();
  try {
    await explaining(options, () => {
      workspace.write(layout);
      return runAstro(workspace, ['build']);
    });
    return await use({
      folder: join(workspace.root, 'dist'),
      content: join(workspace.root, 'content'),
      paper: join(workspace.root, PAPER_FOLDER),
      base: plan.base,
      fallbacks: plan.fallbacks,
      course,
      catalogue: (locale) => readCatalogue(locale, 'ui', join(workspace.root, 'content/i18n')),
    });
  } finally {
    workspace.remove();
  }
}

export interface BuildOptions extends SiteOptions {
  readonly out: string;
  /** Adds to the built site. If it fails, `out` is left as it was. */
  readonly finish?: (site: BuiltSite) => Promise<void>;
  /** Called if another build is writing to `out`. */
  readonly onWait?: () => void;
}

/** Builds the site into `out`, which changes only once the whole build has succeeded. */
export function buildSite(options: BuildOptions): Promise<Course> {
  return withSite(options, async (site) => {
    await options.finish?.(site);
    await addOfflineSupport(site.folder);
    await installSite(site.folder, options.out, site.base, options.onWait);
    return site.course;
  });
}
