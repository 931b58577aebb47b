import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { listFiles } from '../../course/files/list-files.ts';
import { NOTICES_FILE } from '../../course/notices-file.ts';
import { noticeOfPackage } from '../notices.ts';
import { bundleScript } from '../bundle-script.ts';
import { LAUNCHER_SCRIPT, LAUNCHER_STYLE, launcherPage } from './launcher-page.ts';
import { manifestOf } from './manifest.ts';
import type { PackagedCourse } from './packaged-course.ts';
import { PAGE_SCRIPT, relocate } from './relocate.ts';

const FOR_HOSTS_ONLY = new Set(['404.html', 'content-security-policy.txt']);
/** One date for every file, so that the same course gives the same zip. */
const FILE_DATE = new Date(2000, 0, 1);

function runtime(name: string): URL {
  return new URL(`runtime/${name}`, import.meta.url);
}

/** Makes a package of a site that was built under the stand-in base. */
export async function zipSite(folder: string, course: PackagedCourse): Promise<Uint8Array> {
  const files = new Map<string, Buffer>();
  for (const path of listFiles(folder).filter((one) => !FOR_HOSTS_ONLY.has(one))) {
    files.set(path, relocate(path, readFileSync(join(folder, path))));
  }

  const launcher = await bundleScript(runtime('launcher.ts'));
  files.set('index.html', Buffer.from(launcherPage(course)));
  files.set(LAUNCHER_SCRIPT, Buffer.from(`const COURSE = ${JSON.stringify(course)};\n${launcher}`));
  files.set(LAUNCHER_STYLE, readFileSync(runtime('launcher.css')));
  files.set(PAGE_SCRIPT, Buffer.from(await bundleScript(runtime('page.ts'))));
  // The launcher compresses with this, which the site does not have.
  const notices = [files.get(NOTICES_FILE) ?? '', noticeOfPackage('fflate', import.meta.url)];
  files.set(NOTICES_FILE, Buffer.from(notices.join('\n\n')));

  const manifest = Buffer.from(manifestOf(course, [...files.keys()]));
  const entries = { 'imsmanifest.xml': manifest, ...Object.fromEntries(files) };
  return zipSync(entries, { mtime: FILE_DATE });
}
