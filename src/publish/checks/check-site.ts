import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { unescape } from 'node:querystring';
import { readPage, type PageFacts } from './read-page.ts';

// Addresses are resolved against an origin that cannot exist; nothing is fetched.
const ORIGIN = 'https://site.invalid';

interface Site {
  readonly base: string;
  readonly has: (file: string) => boolean;
  readonly pages: ReadonlyMap<string, PageFacts>;
}

function fileAt(site: Site, url: URL): string | undefined {
  if (!url.pathname.startsWith(site.base)) return undefined;
  const path = unescape(url.pathname.slice(site.base.length));
  return [path, `${path}index.html`, `${path}/index.html`].find(site.has);
}

function addressFault(site: Site, address: string, url: URL): string | undefined {
  const file = fileAt(site, url);
  if (!file) return `broken link "${address}": there is no ${url.pathname}`;

  const anchor = unescape(url.hash.slice(1));
  if (anchor === '' || site.pages.get(file)?.ids.includes(anchor)) return undefined;
  return `broken link "${address}": that page has no section "${anchor}"`;
}

function pageFaults(site: Site, file: string, page: PageFacts): (string | undefined)[] {
  const own = `${ORIGIN}${site.base}${file}`;
  const here = URL.parse(page.base ?? '', own) ?? own;
  const linkFaults = page.links.map((address) => {
    const url = URL.parse(address, here);
    if (!url) return `broken link "${address}": it is not a valid URL`;
    return url.origin === ORIGIN ? addressFault(site, address, url) : undefined;
  });
  const resourceFaults = page.resources.map((address) => {
    const url = URL.parse(address, here);
    if (url?.origin === ORIGIN) return addressFault(site, address, url);
    return url?.protocol === 'data:'
      ? undefined
      : `"${address}" would be fetched from another origin`;
  });
  const idFaults = page.ids
    .filter((id, index) => page.ids.indexOf(id) !== index)
    .map((id) => `duplicate id "${id}"`);
  const markupFaults = page.prose
    .filter((text) => text.includes('**'))
    .map((text) => `"**" did not become bold in: ${text.trim()}`);
  const handlerFaults = page.handlers.map(
    (name) => `the site's policy blocks "${name}". Add the listener from a script.`,
  );
  return [...linkFaults, ...resourceFaults, ...handlerFaults, ...idFaults, ...markupFaults];
}

/** The file that an author would edit to mend a built page. */
function sourceOf(file: string): string {
  const stem = join('content', file.replace('/slides/', '/').replace(/\/index\.html$/, ''));
  return [`${stem}.mdx`, join(stem, 'index.mdx')].find(existsSync) ?? file;
}

/**
 * Finds broken links, duplicate ids, what the policy would block and unrendered emphasis.
 * @param base The path under which the site is served, with both slashes.
 */
export function checkSite(
  folder: string,
  base: string,
  isAddedLater: (file: string) => boolean = () => false,
): string[] {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => /\.\w+$/.test(path));
  const pages = new Map(
    files
      .filter((file) => file.endsWith('.html'))
      .map((file) => [file, readPage(readFileSync(join(folder, file), 'utf8'))]),
  );
  const present = new Set(files);
  const site: Site = { base, pages, has: (file) => present.has(file) || isAddedLater(file) };

  const faults = [...pages].flatMap(([file, page]) =>
    pageFaults(site, file, page)
      .filter((fault) => fault !== undefined)
      .map((fault) => `${sourceOf(file)}: ${fault}`),
  );
  // A chapter's deck has the same faults as its page.
  return [...new Set(faults)];
}
