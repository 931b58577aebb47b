// The licences of the code and fonts of others that a built site contains.

import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { findPackageJSON } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import type { ViteUserConfig } from 'astro';
import { z } from 'zod';
import { NOTICES_FILE } from '../course/notices-file.ts';

type Plugin = NonNullable<ViteUserConfig['plugins']>[number];

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/.][^/]*/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;
/** Starlight has these write files into the site, which the bundler never sees. */
const ADDED_BY_STARLIGHT = ['pagefind', '@expressive-code/core', '@expressive-code/plugin-frames'];
/** What a package has compiled into itself, and gives no notice of. */
const REMARKS: Partial<Record<string, string>> = {
  'jq-wasm':
    'Its WebAssembly file is jq, copyright (C) 2012 Stephen Dolan, under the MIT licence, built with Oniguruma and\n' +
    "decNumber. For their notices, see COPYING and Oniguruma's folder in https://github.com/jqlang/jq.",
};

const manifestSchema = z.object({
  name: z.string(),
  version: z.string(),
  license: z.string().optional().catch(undefined),
});

const bundled = new Set<string>();

/** Notes the packages whose files reach the browser. The build's own code runs on the server side. */
export function noteBundledPackages(): Plugin {
  return {
    name: 'matchbook:notices',
    generateBundle(_options, bundle) {
      const isForBrowser = this.environment.config.consumer === 'client';
      for (const file of Object.values(bundle)) {
        const sources =
          file.type === 'asset'
            ? file.originalFileNames
            : file.moduleIds.filter((id) => isForBrowser || /[.&]css$/.test(id));
        for (const source of sources.filter((id) => !id.startsWith('\0'))) {
          const [folder] = PACKAGE_FOLDER.exec(source.replaceAll('\\', '/')) ?? [];
          if (folder !== undefined) bundled.add(resolve(folder));
        }
      }
    },
  };
}

function textsAt(path: string): string[] {
  if (!statSync(path).isDirectory()) return [readFileSync(path, 'utf8').trim()];
  return readdirSync(path).flatMap((name) => textsAt(join(path, name)));
}

function noticeOf(folder: string): string {
  const manifest: unknown = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const { name, version, license } = manifestSchema.parse(manifest);
  const texts = readdirSync(folder)
    .filter((file) => LICENCE_FILE.test(file))
    .flatMap((file) => textsAt(join(folder, file)));
  const heading = `${name} ${version}${license ? ` (${license})` : ''}`;
  const body = texts.length > 0 ? texts : ['The package has no licence file of its own.'];
  return [`${heading}\n${'='.repeat(heading.length)}`, ...body, REMARKS[name] ?? []]
    .flat()
    .join('\n\n');
}

/** Of a package that Node finds from a module. */
export function noticeOfPackage(name: string, importer: string): string {
  return noticeOf(dirname(findPackageJSON(name, importer) ?? ''));
}

export function writeNotices(site: string): void {
  const starlight = import.meta.resolve('@astrojs/starlight');
  const added = ADDED_BY_STARLIGHT.map((name) => noticeOfPackage(name, starlight));
  const folders = [...bundled].filter((one) => existsSync(join(one, 'package.json')));
  const notices = [...new Set([...folders.map(noticeOf), ...added])].sort();
  // Without the byte order mark, a browser guesses the encoding of a text file.
  const opening = '\uFEFFThis site contains the following third-party software and fonts.';
  writeFileSync(join(site, NOTICES_FILE), `${[opening, ...notices].join('\n\n\n')}\n`);
}
