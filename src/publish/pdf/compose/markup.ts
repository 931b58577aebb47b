import { load } from 'cheerio';
import { splitInlineCode } from '../../../course/messages/inline-code.ts';
import type { Elements } from '../../html.ts';

/** Text that is already HTML, and so is not escaped again. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

type Part = Markup | string | number | false | undefined | readonly Part[];

function sourceOf(part: Part): string {
  if (part === false || part === undefined) return '';
  if (part instanceof Markup) return part.source;
  if (typeof part === 'object') return part.map(sourceOf).join('');
  return String(part).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template that escapes what is put into it. Prettier would reflow one that is named `html`. */
export function markup(literals: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(literals.map((literal, index) => literal + sourceOf(parts[index])).join(''));
}

export function innerMarkup(element: Elements): Markup {
  return new Markup(element.html() ?? '');
}

/** An element that holds the markup. */
export function parse({ source }: Markup): Elements {
  return load(`<body>${source}`)('body');
}

/** A message in which backticks mark code and labels. */
export function richText(text: string): Markup {
  const runs = splitInlineCode(text).map((run) => {
    if (run.style === 'plain') return run.text;
    return markup`<code class="${run.style === 'label' ? 'chip' : 'inline-code'}">${run.text}</code>`;
  });
  return markup`${runs}`;
}
