import type { JSX } from 'preact';
import type { Catalogue } from '../../src/course/messages/translate.ts';
import type { ProvenQuestion } from '../page.ts';
import { useProgress } from '../progress/use-progress.ts';
import { Messages } from '../text/Messages.tsx';
import { optionsTried } from './attempts.ts';
import { GradedQuestion } from './GradedQuestion.tsx';

interface Props {
  question: ProvenQuestion;
  catalogue: Catalogue;
}

export function CheckpointIsland({ question, catalogue }: Props): JSX.Element {
  const progress = useProgress('answers');
  return (
    <Messages catalogue={catalogue}>
      <GradedQuestion question={question} tried={optionsTried(progress, question)} />
    </Messages>
  );
}
