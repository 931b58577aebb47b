import type { ComponentChildren, JSX, TargetedSubmitEvent } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isName, MAX_NAME_LENGTH } from '../../src/course/exam/name.ts';
import { useTranslate } from '../text/Messages.tsx';

interface Props {
  initial?: string;
  help: string;
  submitLabel: string;
  /** May return why the name cannot be used. */
  onSubmit: (name: string) => string | undefined;
  /** More buttons. */
  children?: ComponentChildren;
}

export function NameForm({ initial, help, submitLabel, onSubmit, children }: Props): JSX.Element {
  const t = useTranslate();
  const field = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<string>();
  useLayoutEffect(() => field.current?.focus(), []);

  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const name = field.current?.value.trim() ?? '';
    setRefusal(isName(name) ? onSubmit(name) : t('exam.nameInvalid'));
  }

  return (
    <form class="exam-name" onSubmit={submit}>
      <label for="exam-name">{t('exam.name')}</label>
      <div class="examples">
        <input
          id="exam-name"
          ref={field}
          defaultValue={initial}
          maxLength={MAX_NAME_LENGTH}
          autocomplete="off"
          spellcheck={false}
          aria-describedby="exam-name-help"
          aria-invalid={refusal !== undefined}
        />
        <button class="button button-primary">{submitLabel}</button>
        {children}
      </div>
      <div role="alert">{refusal && <p class="exam-notice">{refusal}</p>}</div>
      <p id="exam-name-help" class="quiet">
        {help}
      </p>
    </form>
  );
}
