import type { Term } from '../../../course/glossary/read-glossary.ts';
import { each, type Elements } from '../../html.ts';
import { anchorOf, pageNumber } from './anchors.ts';
import { anchorAt, entriesIn } from './entries.ts';
import { commandsIn, fieldIn, headingOf } from './index-words.ts';
import { markup, type Markup } from './markup.ts';
import { plainPart, type Part } from './part.ts';
import type { Setting } from './setting.ts';

interface Headword {
  readonly name: string;
  readonly reading: string;
  readonly isCode: boolean;
  readonly anchors: string[];
  /** The section that explains a term. */
  main?: string;
}

class Headwords {
  readonly #words = new Map<string, Headword>();
  #places = 0;

  get all(): Headword[] {
    return [...this.#words.values()];
  }

  newAnchor(): string {
    this.#places += 1;
    return `mention-${this.#places}`;
  }

  code(name: string): Headword {
    return this.#add({ name, reading: name, isCode: true, anchors: [] });
  }

  term({ name, reading = name, taughtIn }: Term): Headword {
    const word = this.#add({ name, reading, isCode: false, anchors: [] });
    const [slug, section] = taughtIn?.split('#') ?? [];
    if (slug !== undefined) word.main = anchorOf(slug, section);
    return word;
  }

  #add(word: Headword): Headword {
    const known = this.#words.get(word.name) ?? word;
    this.#words.set(word.name, known);
    return known;
  }
}

/** A term has every use that its author marked. A command or a field has its first in each chapter. */
function gather(chapter: Elements, words: Headwords): void {
  for (const { entry, element } of entriesIn(chapter, 'term')) {
    if (!entry.isListed) words.term(entry.term).anchors.push(anchorAt(element, words.newAnchor()));
  }

  const seen = new Set<string>();
  const mention = (names: readonly string[], anchor: () => string): void => {
    for (const name of names) {
      if (!seen.has(name)) words.code(name).anchors.push(anchor());
      seen.add(name);
    }
  };
  for (const code of each(chapter, 'p code, li > code, td code')) {
    const field = fieldIn(code.text());
    mention(field === undefined ? commandsIn(code.text()) : [field], () => {
      code.attr('id', code.attr('id') ?? words.newAnchor());
      return code.attr('id') ?? '';
    });
  }
  for (const { entry, element } of entriesIn(chapter, 'command'))
    mention(commandsIn(entry.line), () => anchorAt(element, words.newAnchor()));
}

function lineOf({ name, isCode, anchors, main }: Headword, order: readonly string[]): Markup {
  const places = [...new Set([...anchors, main ?? ''])]
    .filter((anchor) => order.includes(anchor))
    .toSorted((left, right) => order.indexOf(left) - order.indexOf(right));
  if (places.length === 0) return markup``;
  const pages = places.map(
    (anchor) =>
      markup`<a href="#${anchor}"${anchor === main && markup` data-main`}>${pageNumber(anchor)}</a>`,
  );
  const word = isCode ? markup`<code>${name}</code>` : name;
  return markup`<li>${word} <span data-page-list>${pages}</span></li>`;
}

/** The terms, commands and fields of `chapters`, in the order of their readings. */
export function bookIndex(
  chapters: readonly Part[],
  glossary: Part | undefined,
  { t, locale }: Setting,
): Part | undefined {
  const words = new Headwords();
  const definitions = glossary ? entriesIn(glossary.content, 'definition') : [];
  for (const { entry } of definitions) words.term(entry.term);
  for (const { content } of chapters) gather(content, words);
  const order = chapters.flatMap(({ content }) =>
    each(content, '[id]').map((element) => element.attr('id') ?? ''),
  );

  const { compare } = new Intl.Collator(locale);
  const lines = words.all
    .toSorted((left, right) => compare(left.reading, right.reading))
    .map((word) => ({ heading: headingOf(word.reading, locale), line: lineOf(word, order) }))
    .filter(({ line }) => line.source !== '');
  if (lines.length === 0) return undefined;

  const groups = [...Map.groupBy(lines, ({ heading }) => heading)]
    .toSorted(([left], [right]) => compare(left, right))
    .map(
      ([heading, group]) =>
        markup`<p class="index-heading">${heading}</p><ul>${group.map(({ line }) => line)}</ul>`,
    );
  return plainPart(
    { anchor: 'index', title: t('book.index') },
    markup`<p class="quiet">${t('book.index.intro')}</p><div class="book-index full-width">${groups}</div>`,
  );
}
