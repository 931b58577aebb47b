import type { TimedSection } from '../../../course/agenda/lesson.ts';
import type { Translate } from '../../../course/messages/translate.ts';
import { markup, type Markup } from '../compose/markup.ts';

/** What the site calls this kind of section. Prose has only its heading. */
export function kindName({ kind }: TimedSection, t: Translate): string | undefined {
  if (kind === 'prose' || kind === 'quiz') return undefined;
  return t(kind === 'not-measured' ? 'chapter.notMeasured' : `chapter.${kind}`);
}

export function sectionName(timed: TimedSection, t: Translate): string {
  return timed.section.title ?? kindName(timed, t) ?? t('guide.text');
}

/** What leads to the section, after the address of its chapter's slides. */
export function slideAddress({ section }: TimedSection): Markup | undefined {
  return section.id === undefined ? undefined : markup`<code>#${section.id}</code>`;
}
