import { textIn } from '../../../course/localised-text.ts';
import type { BuiltSite } from '../../build-site.ts';
import { printedPages, type Edition } from '../edition.ts';
import { answerKey, glossary } from './back-matter.ts';
import { bind, type Manuscript } from './bind.ts';
import { bookIndex } from './book-index.ts';
import { composeChapter } from './chapter.ts';
import { inParts, readersGuide } from './front-matter.ts';
import { readPaperPage } from './paper-page.ts';
import { markPanels } from './provenance.ts';
import { settingOf } from './setting.ts';

export function composeBook(site: BuiltSite, edition: Edition): Manuscript {
  const { course } = site;
  const { locale, paper, answers, chapter } = edition;
  const setting = settingOf(site, locale);
  const slugs = chapter === undefined ? printedPages(course) : [chapter];
  const chapters = slugs.map((slug) => composeChapter(site, slug, setting));
  const only = chapter === undefined ? undefined : chapters[0];

  const key = answers ? answerKey(chapters, setting) : undefined;
  const text = key ? [...chapters, key] : chapters;
  const terms = glossary(site, setting, only && text);
  const evidence = markPanels(text, setting);
  const parts = [
    readersGuide(setting, evidence.key, answers),
    ...(only ? chapters : inParts(chapters, course, setting)),
    terms,
    key,
    evidence.appendix,
    only ? undefined : bookIndex(chapters, terms, setting),
  ].filter((part) => part !== undefined);

  const cover = only
    ? { subtitle: only.title, label: setting.t('chapter.number', { number: only.number }) }
    : { subtitle: textIn(course.subtitle, locale) ?? readPaperPage(site, locale, 'index').title };
  const title = only ? `${course.title}: ${only.title}` : course.title;
  return bind(site, { title, cover, paper, parts }, setting);
}
