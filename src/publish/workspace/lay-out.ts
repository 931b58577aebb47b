import { extname, join } from 'node:path';
import { PLAN_FILE, type BuildPlan } from '../../course/build-plan.ts';
import { resolveCourse, type Course, type CourseChoice } from '../../course/course.ts';
import { listFiles } from '../../course/files/list-files.ts';
import { PROJECT_ROOT } from '../../course/files/project-root.ts';
import { LAB_RECORDINGS_FOLDER } from '../../course/recordings/recording.ts';
import { slugAt } from '../../course/overlay/own-files.ts';
import { addOverlay } from './add-overlay.ts';
import { choosePages } from './choose-pages.ts';
import type { Layout } from './layout.ts';

export interface SiteOptions extends CourseChoice {
  /** The path under which the site is served, with both slashes. */
  readonly base?: string;
  /** Components find these in `readBuildPlan().flags`. */
  readonly flags?: readonly string[];
}

const FILES = ['astro.config.mjs', 'package.json', 'tsconfig.json'];
const PROJECT_FOLDERS = ['components', 'content', 'public', 'src', LAB_RECORDINGS_FOLDER];
const QUIZ_FILE = /^content\/quizzes\/[^/]+\/([^/]+)\.yaml$/;

/** The folders whose files go into a workspace. */
export function sourceFolders(overlay: string | undefined): string[] {
  const own = PROJECT_FOLDERS.map((folder) => join(PROJECT_ROOT, folder));
  return overlay === undefined ? own : [...own, join(overlay, 'content'), join(overlay, 'static')];
}

function projectFiles(): Layout {
  const inFolders = PROJECT_FOLDERS.flatMap((folder) =>
    listFiles(join(PROJECT_ROOT, folder)).map((path) => `${folder}/${path}`),
  );
  const paths = [...FILES, ...inFolders].filter((path) => !path.endsWith('.test.ts'));
  return new Map(paths.map((path) => [path, { from: join(PROJECT_ROOT, path) }]));
}

/** Done before a team's files are added, which may use the same names and question ids. */
function dropChapters(layout: Layout, slugs: readonly string[]): void {
  for (const path of layout.keys()) {
    const slug = QUIZ_FILE.exec(path)?.[1] ?? slugAt(path.replace(/^content\//, ''));
    if (slug !== undefined && slugs.includes(slug)) layout.delete(path);
  }
}

/** @returns The copy's path, as Starlight wants it. */
function addImage(layout: Layout, name: string, from: string | undefined): string | undefined {
  if (from === undefined) return undefined;
  const path = `content/${name}${extname(from).toLowerCase()}`;
  layout.set(path, { from });
  return `./${path}`;
}

/** Works out the files of a project that holds just the chosen course, and writes nothing. */
export function layOut(options: SiteOptions): { layout: Layout; course: Course; plan: BuildPlan } {
  const { overlay, base = '/', flags = [] } = options;
  const course = resolveCourse(PROJECT_ROOT, options);
  const layout = projectFiles();
  dropChapters(layout, course.omitted);
  if (overlay !== undefined) addOverlay(layout, overlay, course.incidents);
  const fallbacks = choosePages(layout, course);

  const logo = addImage(layout, 'logo', course.logo);
  const darkLogo = addImage(layout, 'dark-logo', course.darkLogo);
  const plan: BuildPlan = { course: { ...course, logo, darkLogo }, base, flags, fallbacks };
  layout.set(PLAN_FILE, { text: JSON.stringify(plan) });
  return { layout, course, plan };
}
