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

interface Fault {
  readonly cause: string;
  /** How a source file may spell what is at fault, the most exact first. */
  readonly written: readonly string[];
  /** Only its last occurrence is at fault. */
  readonly isRepeat?: boolean;
  /** The anchor that a link found missing, and the page that lacks it. */
  readonly section?: { readonly page: string; readonly anchor: string };
}

export interface SiteFault extends Fault {
  /** The built page's file, from the site's root. */
  readonly page: string;
}

function fileAt(site: Site, url: URL): string | undefined {
  if (!url.pathname.startsWith(site.base)) return undefined;
  const path = unescape(url.pathname.slice(site.base.length));
  return [path, `${path}index.html`, `${path}/index.html`].find(site.has);
}

function addressFault(site: Site, address: string, url: URL): Fault | undefined {
  // A term or an incident names its chapter as `slug#section`.
  const slug = url.pathname.split('/').findLast(Boolean) ?? '';
  const written = [
    address,
    unescape(address),
    `taughtIn: ${slug}${url.hash}`,
    `${slug}/${url.hash}`,
    slug + url.hash,
  ];
  const page = fileAt(site, url);
  if (!page) return { written, cause: `broken link "${address}": there is no such page or file` };

  const anchor = unescape(url.hash.slice(1));
  if (anchor === '' || site.pages.get(page)?.ids.includes(anchor)) return undefined;
  const cause = `broken link "${address}": that page has no section "${anchor}"`;
  return { written, cause, section: { page, anchor } };
}

function pageFaults(site: Site, file: string, page: PageFacts): (Fault | undefined)[] {
  const own = `${ORIGIN}${site.base}${file}`;
  const here = URL.parse(page.base ?? '', own) ?? own;
  const linkFaults = page.links.map((address) => {
    const url = URL.parse(address, here);
    if (!url)
      return { written: [address], cause: `broken link "${address}": it is not a valid URL` };
    return url.origin === ORIGIN ? addressFault(site, address, url) : undefined;
  });
  const resourceFaults = page.resources.map((address) => {
    const url = URL.parse(address, here);
    if (url?.origin === ORIGIN) return addressFault(site, address, url);
    return url?.protocol === 'data:'
      ? undefined
      : { written: [address], cause: `"${address}" would be fetched from another origin` };
  });
  const idFaults = page.ids
    .filter((id, index) => page.ids.indexOf(id) !== index)
    .map((id) => ({
      // Components put their kind before an id, as in `lab-ID`.
      written: [`id="${id}"`, id.replace(/^[a-z]+-/, '')],
      cause: `duplicate id "${id}"`,
      isRepeat: true,
    }));
  const markupFaults = page.prose
    .filter((text) => text.includes('**'))
    .map((text) => ({
      written: [/\*\* ?[^\s*]{1,12}/, /[^\s*]{0,12} ?\*\*/].flatMap(
        (pattern) => pattern.exec(text) ?? [],
      ),
      cause: `"**" did not become bold in: ${text.trim()}`,
    }));
  const handlerFaults = page.handlers.map((name) => ({
    written: [`${name}=`],
    cause: `the site's policy blocks "${name}". Add the listener from a script.`,
  }));
  return [...linkFaults, ...resourceFaults, ...handlerFaults, ...idFaults, ...markupFaults];
}

/** Names the file that an author would edit to mend the page. It runs in the workspace. */
export function describeFault({ page, cause }: SiteFault): string {
  const stem = join('content', page.replace('/slides/', '/').replace(/\/index\.html$/, ''));
  return `${[`${stem}.mdx`, join(stem, 'index.mdx')].find(existsSync) ?? page}: ${cause}`;
}

/**
 * Finds broken links, duplicate ids, what the policy would block and unrendered emphasis.
 * @param base The path under which the site is served, with both slashes.
 */
export function checkSite(
  folder: string,
  base: string,
  isAddedLater: (file: string) => boolean = () => false,
): SiteFault[] {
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

  return [...pages].flatMap(([file, page]) =>
    pageFaults(site, file, page).flatMap((fault) => (fault ? [{ ...fault, page: file }] : [])),
  );
}
