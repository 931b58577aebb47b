import type { Agendas } from '../../../course/agenda/read-agendas.ts';
import { readSyllabus } from '../../../course/agenda/syllabus.ts';
import type { BuiltSite } from '../../build-site.ts';
import { bind, type Manuscript } from '../compose/bind.ts';
import { composeChapter } from '../compose/chapter.ts';
import { markup, richText, type Markup } from '../compose/markup.ts';
import { plainPart, type Part } from '../compose/part.ts';
import { markPanels } from '../compose/provenance.ts';
import { settingOf, type Setting } from '../compose/setting.ts';
import { printedPages, type Edition } from '../edition.ts';
import { agendasPart } from './agendas.ts';
import { chapterNotes } from './chapter-notes.ts';
import { incidentNotes } from './incident-notes.ts';

export interface GuideEdition extends Omit<Edition, 'answers'> {
  readonly agendas: Agendas;
}

function introduction({ t }: Setting, marks: Markup): Part {
  const topics = (['times', 'slides', 'questions', 'labs'] as const).map(
    (topic) =>
      markup`<dt>${t(`guide.intro.${topic}.title`)}</dt><dd>${richText(t(`guide.intro.${topic}`))}</dd>`,
  );
  return plainPart(
    { anchor: 'introduction', title: t('guide.intro') },
    markup`<p>${t('guide.intro.private')}</p>
      <dl class="readers-guide">
        ${topics}<dt>${t('book.guide.marks.title')}</dt><dd>${t('book.guide.marks')}${marks}</dd>
      </dl>`,
  );
}

/** The trainer's guide. That of a single chapter has no agendas. */
export function composeGuide(site: BuiltSite, edition: GuideEdition): Manuscript {
  const { course } = site;
  const { locale, paper, chapter, agendas } = edition;
  const setting = settingOf(site, locale);
  const syllabus = readSyllabus(course, locale, site.content);

  const notes = (chapter === undefined ? printedPages(course) : [chapter]).map((slug) => {
    const page = composeChapter(site, slug, setting);
    return slug === 'incidents'
      ? incidentNotes(site, page, syllabus.incidents, setting)
      : chapterNotes(page, setting);
  });
  const evidence = markPanels(notes, setting);
  const only = chapter === undefined ? undefined : notes[0];
  const parts = [
    introduction(setting, evidence.key),
    only ? undefined : agendasPart(agendas, syllabus, setting),
    ...notes,
    evidence.appendix,
  ].filter((part) => part !== undefined);

  const name = setting.t('guide.title');
  const cover = only ? { label: name, subtitle: only.title } : { subtitle: name };
  const title = [course.title, name, only?.title].filter(Boolean).join(': ');
  return bind(site, { title, cover, paper, parts }, setting);
}
