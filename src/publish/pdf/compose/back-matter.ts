import type { Translate } from '../../../course/messages/translate.ts';
import { each } from '../../html.ts';
import { anchorOf } from './anchors.ts';
import type { Chapter } from './chapter.ts';
import { resolveLinks, scopeIds } from './links.ts';
import { innerMarkup, markup, type Markup } from './markup.ts';
import { plainPart, type Part } from './part.ts';
import type { SitePage } from './site-page.ts';
import { dropScreenOnly } from './still.ts';

/** @param only A chapter whose terms alone are kept. */
export function glossary(page: SitePage, home: URL, only: Chapter | undefined): Part | undefined {
  dropScreenOnly(page.body);
  scopeIds(page);
  resolveLinks(page, home);
  if (only) {
    const text = markup`${only.opening}${only.content}${only.answers}`.source;
    for (const term of each(page.body, '.glossary > div')) {
      if (!text.includes(`href="#${term.attr('id') ?? ''}"`)) term.remove();
    }
  }
  if (page.body.find('dt').length === 0) return undefined;
  return plainPart(
    { anchor: anchorOf(page.slug), title: page.title, sections: [] },
    markup`<div class="from-site whole-glossary">${innerMarkup(page.body)}</div>`,
  );
}

/** A part with a section for each chapter that has something to put in it. */
function byChapter(
  heading: { anchor: string; title: string; intro?: string },
  chapters: readonly Chapter[],
  entriesOf: (chapter: Chapter) => readonly Markup[],
): Part | undefined {
  const sections = chapters
    .filter((chapter) => entriesOf(chapter).length > 0)
    .map(
      (chapter) => markup`<section class="from-site" lang="${chapter.language}">
        <h2><span class="entry-number">${chapter.number}</span>${chapter.title}</h2>${entriesOf(chapter)}
      </section>`,
    );
  if (sections.length === 0) return undefined;
  const { anchor, title, intro } = heading;
  return plainPart(
    { anchor, title, sections: [] },
    markup`${intro && markup`<p>${intro}</p>`}${sections}`,
  );
}

export function answerKey(chapters: readonly Chapter[], t: Translate): Part | undefined {
  const heading = { anchor: 'answers', title: t('book.answers') };
  return byChapter(heading, chapters, ({ answers }) => answers);
}

export function realOutputAppendix(chapters: readonly Chapter[], t: Translate): Part | undefined {
  const heading = { anchor: 'real-output', title: t('book.real'), intro: t('book.real.intro') };
  return byChapter(heading, chapters, ({ realOutput }) => realOutput);
}
