import type { TimedSection } from '../../../course/agenda/lesson.ts';
import type { Translate } from '../../../course/messages/translate.ts';

/** What the site calls this kind of section. Prose has only its heading. */
export function kindName({ kind }: TimedSection, t: Translate): string | undefined {
  if (kind === 'prose' || kind === 'quiz') return undefined;
  return t(kind === 'not-measured' ? 'chapter.notMeasured' : `chapter.${kind}`);
}

export function sectionName(timed: TimedSection, t: Translate): string {
  return timed.section.title ?? kindName(timed, t) ?? t('guide.text');
}
