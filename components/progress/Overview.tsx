import type { JSX } from 'preact';
import type { Translate } from '../../src/course/messages/translate.ts';
import { nextStep } from '../../src/course/progress/next-step.ts';
import type { Progress } from '../../src/course/progress/progress.ts';
import { percentOf, scoreOf, standingOf } from '../../src/course/progress/score.ts';
import { isSolved, quizOf } from '../../src/course/progress/syllabus.ts';
import { useTranslate } from '../text/Messages.tsx';
import type { LinkedChallenge, PartChapter } from './linked.ts';

interface Props {
  progress: Progress;
  chapters: readonly PartChapter[];
  challenges: readonly LinkedChallenge[];
  passMark: number;
}

function wayOn(props: Props, t: Translate): { href: string; text: string } | undefined {
  const { progress, chapters, challenges } = props;
  const step = nextStep(progress, chapters);
  if (step) {
    const { chapter, begun, question } = step;
    return {
      href: question ? `${chapter.href}#question-${question}` : chapter.href,
      text: t(begun ? 'progress.goOn' : 'progress.start', { title: chapter.title }),
    };
  }
  const open = challenges.find(({ id }) => !isSolved(progress, id));
  return open && { href: open.href, text: t('progress.tryChallenge', { title: open.title }) };
}

export function Overview(props: Props): JSX.Element {
  const t = useTranslate();
  const { progress, chapters, passMark } = props;
  const score = scoreOf(progress, quizOf(chapters.filter(({ isScored }) => isScored)));
  const values = { ...score, passMark, percent: percentOf(score.right, score.total) };
  const next = wayOn(props, t);

  return (
    <div class="progress-overview">
      <p>{t(`progress.${standingOf(score, passMark)}`, values)}</p>
      <p class="without-storage">{t('question.notStored')}</p>
      {next && (
        <a class="button button-primary" href={next.href}>
          {next.text.replaceAll('`', '')}
        </a>
      )}
    </div>
  );
}
