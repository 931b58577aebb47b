import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { saltOf, shuffled } from '../../src/course/exam/lots.ts';
import type { ShownQuestion } from '../../src/course/exam/paper.ts';
import type { Translate } from '../../src/course/messages/translate.ts';
import { useTranslate } from '../text/Messages.tsx';
import { HandIn } from './HandIn.tsx';
import { Incident } from './Incident.tsx';
import { Learner } from './Learner.tsx';
import { Questions } from './Questions.tsx';
import type { Sitting } from './sitting.ts';
import { useDesk } from './use-desk.ts';

interface Props {
  sitting: Sitting;
  onSeat: (sitting: Sitting | undefined) => void;
}

interface Part {
  /** Its address in the page. */
  readonly id: string;
  readonly name: string;
  readonly state: string;
  readonly content: JSX.Element;
}

function ownQuestions({ shown: { exam, paper }, desk }: Sitting): ShownQuestion[] {
  const salt = saltOf(exam.seed, desk.name);
  return shuffled(paper.questions, salt).map((question) => ({
    ...question,
    options: shuffled(question.options, salt),
  }));
}

function partsOf(sitting: Sitting, questions: readonly ShownQuestion[], t: Translate): Part[] {
  const { desk, shown } = sitting;
  const { answers, work } = desk;
  const asking = {
    id: 'questions',
    name: t('exam.questions'),
    state: t('exam.answered', { answered: Object.keys(answers).length, total: questions.length }),
    content: <Questions questions={questions} desk={desk} answers={answers} />,
  };
  const incidents = shown.exam.incidents.map((token, index) => ({
    id: `incident-${index + 1}`,
    name: t('exam.incident', { number: index + 1 }),
    state: t(work[token] ? 'exam.started' : 'exam.notStarted'),
    content: <Incident sitting={sitting} token={token} />,
    isLeft: !work[token],
  }));
  const unanswered = questions.flatMap(({ token }, index) =>
    answers[token]
      ? []
      : { id: `question-${index + 1}`, name: t('exam.question', { number: index + 1 }) },
  );
  const left = [...unanswered, ...incidents.filter(({ isLeft }) => isLeft)];
  const handingIn = {
    id: 'hand-in',
    name: t('exam.finish'),
    state: t(`exam.file.${desk.fileState}`),
    content: <HandIn sitting={sitting} left={left} />,
  };
  return [...(questions.length > 0 ? [asking] : []), ...incidents, handingIn];
}

/** The place that the address names, which gets the focus once it is drawn. */
function usePlace(): string {
  const [place, setPlace] = useState(location.hash.slice(1));
  useLayoutEffect(() => {
    const follow = (): void => setPlace(location.hash.slice(1));
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  useLayoutEffect(() => {
    const question = place.startsWith('question-') ? document.getElementById(place) : null;
    (question ?? document.querySelector<HTMLElement>('.exam-part h2'))?.focus();
    if (!question) scrollTo(0, 0);
  }, [place]);
  return place;
}

/** The exam itself, one part at a time. */
export function Room({ sitting, onSeat }: Props): JSX.Element {
  const t = useTranslate();
  const isStored = useDesk(sitting);
  const place = usePlace();
  const questions = useMemo(() => ownQuestions(sitting), [sitting]);
  const parts = partsOf(sitting, questions, t);
  const index = Math.max(
    0,
    parts.findIndex(({ id }) => id === place),
  );
  const [current, next] = parts.slice(index);

  return (
    <>
      <Learner sitting={sitting} onSeat={onSeat} />
      <nav class="exam-parts" aria-label={t('exam.parts')}>
        {parts.map(({ id, name, state }) => (
          <a href={`#${id}`} aria-current={id === current?.id ? 'step' : undefined}>
            <b>{name}</b> <span>{state}</span>
          </a>
        ))}
      </nav>
      <div role="alert">{!isStored && <p class="exam-notice">{t('exam.unstored')}</p>}</div>
      <section class="exam-part" key={current?.id}>
        <h2 tabIndex={-1}>{current?.name}</h2>
        {current?.content}
        {next && (
          <a class="button exam-next" href={`#${next.id}`}>
            {t('exam.next', { part: next.name })}
          </a>
        )}
      </section>
    </>
  );
}
