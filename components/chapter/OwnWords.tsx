import type { JSX } from 'preact';
import { valueIn } from '../../src/course/progress/progress.ts';
import { progressStore, useProgress } from '../progress/use-progress.ts';
import { RichText } from '../text/RichText.tsx';

const MAX_ANSWER_LENGTH = 4000;

interface Props {
  id: string;
  question: string;
  hint: string;
}

export function OwnWords({ id, question, hint }: Props): JSX.Element {
  const answer = valueIn(useProgress('notes'), 'notes', id);
  return (
    <label class="own-words">
      <span>
        <RichText text={question} />
      </span>
      <textarea
        class="needs-script"
        rows={3}
        maxLength={MAX_ANSWER_LENGTH}
        placeholder={hint}
        value={answer}
        onInput={({ currentTarget }) => progressStore().set('notes', id, currentTarget.value)}
      />
    </label>
  );
}
