import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles } from '../../course/files/list-files.ts';
import { bundleScript } from '../bundle-script.ts';
import { editPageFile } from '../html.ts';
import { RELEASE_META, WORKER_FILE, type Release, type ReleaseFile } from './protocol.ts';
import { isNeededOffline, localeOf } from './release-files.ts';

function describe(folder: string, path: string): ReleaseFile {
  const digest = createHash('sha256').update(readFileSync(join(folder, path)));
  const address = path.split('/').map(encodeURIComponent).join('/');
  return {
    address: address.replace(/(^|\/)index\.html$/, '$1'),
    integrity: `sha256-${digest.digest('base64')}`,
    locale: localeOf(path),
  };
}

function stamp(file: string, release: string): void {
  editPageFile(file, ($) => {
    $(`meta[name="${RELEASE_META}"]`).remove();
    $('head').append(`<meta name="${RELEASE_META}" content="${release}">`);
  });
}

/**
 * Names the release in each page, and writes the service worker with the hash of every file that
 * it may keep. Nothing may change those files afterwards.
 */
export async function addOfflineSupport(folder: string): Promise<void> {
  const script = await bundleScript(new URL('worker/main.ts', import.meta.url));
  const paths = listFiles(folder).filter(isNeededOffline);
  const describeAll = (): ReleaseFile[] => paths.map((path) => describe(folder, path));

  const contents = JSON.stringify([script, describeAll()]);
  const id = createHash('sha256').update(contents).digest('hex').slice(0, 16);
  for (const path of paths) if (path.endsWith('.html')) stamp(join(folder, path), id);

  const release: Release = { id, files: describeAll() };
  const text = `const RELEASE = ${JSON.stringify(release)};\n${script}`;
  writeFileSync(join(folder, WORKER_FILE), text);
}
