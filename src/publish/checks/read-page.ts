import { parsePage, TEXT_NODE, type Elements } from '../html.ts';

/** What the checks need to know about one built page. */
export interface PageFacts {
  /** The address against which relative ones are resolved, if it is not the page's own. */
  base?: string;
  readonly ids: string[];
  readonly links: string[];
  /** Addresses that the browser would fetch by itself. */
  readonly resources: string[];
  /** Attributes such as `onclick`. */
  readonly handlers: string[];
  /** Text outside code, scripts and styles. */
  readonly prose: string[];
}

type Element = Elements[number];

const NOT_PROSE = new Set(['code', 'pre', 'script', 'style', 'textarea']);
const RESOURCE_ATTRIBUTES = new Set(['src', 'poster', 'component-url', 'renderer-url']);
const LINKS_NOT_FETCHED = new Set(['canonical', 'alternate', 'sitemap']);

function collectAttributes({ tagName, attribs }: Element, facts: PageFacts): void {
  const fetchesHref = tagName === 'link' && !LINKS_NOT_FETCHED.has(attribs.rel ?? '');

  for (const [name, value] of Object.entries(attribs)) {
    if (name.startsWith('on')) facts.handlers.push(name);
    if (name === 'href' && tagName === 'base') facts.base ??= value;
    if (name === 'id') facts.ids.push(value);
    if (name === 'href' && tagName === 'a') facts.links.push(value);
    if (RESOURCE_ATTRIBUTES.has(name) || (name === 'href' && fetchesHref)) {
      facts.resources.push(value);
    }
  }
}

/** A template's content is not part of the page, and is passed over. */
function collect(element: Element, facts: PageFacts, inProse: boolean): void {
  collectAttributes(element, facts);
  const holdsProse = inProse && !NOT_PROSE.has(element.tagName);
  for (const child of element.children) {
    if ('attribs' in child) collect(child, facts, holdsProse);
    else if (child.nodeType === TEXT_NODE && holdsProse) facts.prose.push(child.data);
  }
}

export function readPage(html: string): PageFacts {
  const facts: PageFacts = { ids: [], links: [], resources: [], handlers: [], prose: [] };
  for (const root of parsePage(html)('html')) collect(root, facts, true);
  return facts;
}
