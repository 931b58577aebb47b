import type { JSX } from 'preact';
import type { Progress } from '../../src/course/progress/progress.ts';
import { scoreOf, triesAt } from '../../src/course/progress/score.ts';
import { lastTouched } from '../../src/course/progress/unit-work.ts';
import { Mark } from '../text/Mark.tsx';
import { useTranslate } from '../text/Messages.tsx';
import type { LinkedChapter, LinkedPart } from './linked.ts';
import { ResetButton } from './ResetButton.tsx';

function QuizResult({
  progress,
  chapter,
}: {
  progress: Progress;
  chapter: LinkedChapter;
}): JSX.Element {
  const t = useTranslate();
  const score = scoreOf(progress, chapter.quiz);
  const firstTries = chapter.quiz.map((question) => triesAt(progress, question)[0]?.option);

  function summary(): string {
    if (score.answered > 0) return t('question.score', { ...score });
    if (score.total === 0) return t('progress.noQuiz');
    return t(lastTouched(progress, chapter) === undefined ? 'progress.notBegun' : 'progress.begun');
  }

  return (
    <p class="progress-result quiet">
      <span class="progress-boxes" aria-hidden="true">
        {firstTries.map((option) => (
          <span>{option && <Mark yes={option.correct} />}</span>
        ))}
      </span>
      {summary()}
    </p>
  );
}

function Part({ progress, part }: { progress: Progress; part: LinkedPart }): JSX.Element {
  const t = useTranslate();
  const { name, chapters } = part;
  const hasScore = chapters.some(({ isScored }) => isScored);
  return (
    <>
      <h2>{name}</h2>
      {!hasScore && <p>{t('progress.furtherUnscored')}</p>}
      <ol class="progress-chapters" start={chapters[0]?.number}>
        {chapters.map((chapter) => (
          <li key={chapter.slug}>
            <span class="progress-number" aria-hidden="true">
              {chapter.number}
            </span>
            <div>
              <a href={chapter.href}>{chapter.title}</a>
              {hasScore && !chapter.isScored && (
                <>
                  {' '}
                  <span class="quiet progress-unscored">· {t('progress.notScored')}</span>
                </>
              )}
              <QuizResult progress={progress} chapter={chapter} />
            </div>
            <ResetButton progress={progress} unit={chapter} title={chapter.title} />
          </li>
        ))}
      </ol>
    </>
  );
}

interface Props {
  progress: Progress;
  parts: readonly LinkedPart[];
}

export function ChapterList({ progress, parts }: Props): JSX.Element {
  return (
    <>
      {parts.map((part, index) => (
        <section key={index} id={index === 0 ? 'chapters' : `part-${index + 1}`}>
          <Part progress={progress} part={part} />
        </section>
      ))}
    </>
  );
}
