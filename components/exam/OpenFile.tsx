import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { MAX_ANSWER_BYTES, parseAnswerFile } from '../../src/course/exam/answer-file.ts';
import type { AnswerFile } from '../../src/course/exam/answer-file.ts';
import { decodeText } from '../../src/text/decode-text.ts';
import { Button } from '../text/Button.tsx';
import { useTranslate } from '../text/Messages.tsx';
import { Sitting, type ShownExam } from './sitting.ts';

interface Props {
  shown: ShownExam;
  onSeat: (sitting: Sitting) => void;
}

async function read(chosen: File): Promise<AnswerFile | undefined> {
  if (chosen.size > MAX_ANSWER_BYTES) return undefined;
  const file = parseAnswerFile(decodeText(new Uint8Array(await chosen.arrayBuffer())));
  return 'fault' in file ? undefined : file;
}

/** Continues from a saved file, under the name that is in it. */
export function OpenFile({ shown, onSeat }: Props): JSX.Element {
  const t = useTranslate();
  const picker = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<string>();

  async function open(input: HTMLInputElement): Promise<void> {
    const chosen = input.files?.[0];
    if (!chosen) return;
    const file = await read(chosen).catch(() => undefined);
    // Choosing the same file again is otherwise no change.
    input.value = '';
    if (file?.exam.code !== shown.exam.code) {
      setRefusal(t(file ? 'exam.open.other' : 'exam.open.damaged', { file: chosen.name }));
      return;
    }
    const sitting = new Sitting(shown, file.name);
    sitting.desk.open(file);
    onSeat(sitting);
  }

  return (
    <div class="exam-open">
      <p class="examples">
        <span class="quiet">{t('exam.openHelp')}</span>
        <Button onClick={() => picker.current?.click()}>{t('exam.open')}</Button>
      </p>
      <input
        type="file"
        hidden
        ref={picker}
        onChange={({ currentTarget }) => void open(currentTarget)}
      />
      <div role="alert">{refusal && <p class="exam-notice">{refusal}</p>}</div>
    </div>
  );
}
