import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { chosenFiles, droppedFiles } from '../playground/manifests/offered-files.ts';
import type { Offer } from '../playground/use-page-input.ts';
import { Button } from '../text/Button.tsx';
import { Controls } from '../text/Controls.tsx';
import { useTranslate } from '../text/Messages.tsx';

/** A longer paste is audited without being shown, since laying it out would freeze the tab. */
const MAX_SHOWN_LENGTH = 200_000;
/** Files and folders in one drop. */
const MAX_ENTRIES = 50_000;

interface Props {
  sample: string;
  onOffer: (offer: Offer) => void;
  onClear: () => void;
}

export function AuditInput({ sample, onOffer, onClear }: Props): JSX.Element {
  const t = useTranslate();
  const [text, setText] = useState('');
  /** Stands in for the field's text while the field is empty. */
  const [longPaste, setLongPaste] = useState<File>();
  const [isOver, setOver] = useState(false);
  const fileChooser = useRef<HTMLInputElement>(null);
  const folderChooser = useRef<HTMLInputElement>(null);

  const onFiles = (files: readonly File[]): void => onOffer(() => chosenFiles(files, MAX_ENTRIES));
  const asFile = (content: string): File => new File([content], t('audit.page.pasted'));

  function submit(content: string): void {
    const file = asFile(content);
    const isLong = content.length > MAX_SHOWN_LENGTH;
    setText(isLong ? '' : content);
    setLongPaste(isLong ? file : undefined);
    onFiles([file]);
  }

  function auditField(): void {
    if (text === '' && longPaste) onFiles([longPaste]);
    else submit(text);
  }

  /** The sample goes into the field only if that replaces nothing of the reader's. */
  function auditSample(): void {
    if (text === '' && !longPaste) setText(sample);
    onFiles([new File([sample], t('audit.page.sampleName'))]);
  }

  function onChosen({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    if (currentTarget.files?.length) onFiles([...currentTarget.files]);
    // So that the same file can be chosen again once it is fixed.
    currentTarget.value = '';
  }

  function onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (pasted.length <= MAX_SHOWN_LENGTH) return;
    event.preventDefault();
    submit(pasted);
  }

  function onDragOver(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setOver(true);
  }

  function onDrop(event: DragEvent): void {
    setOver(false);
    const { dataTransfer } = event;
    if (!dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    onOffer(() => droppedFiles(dataTransfer, MAX_ENTRIES));
  }

  function clear(): void {
    setText('');
    setLongPaste(undefined);
    onClear();
  }

  return (
    <div
      class="audit-input"
      data-over={isOver}
      onDragOver={onDragOver}
      onDragLeave={() => setOver(false)}
      onDrop={onDrop}
    >
      <Controls class="bench-part">
        <label class="audit-text">
          <span class="eyebrow">{t('audit.page.paste')}</span>
          {/* A browser may save a field that it completes, and send out one that it checks. */}
          <textarea
            rows={7}
            wrap="off"
            value={text}
            autocapitalize="off"
            autocomplete="off"
            spellcheck={false}
            translate={false}
            onPaste={onPaste}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
        </label>
        {longPaste && text === '' && <p>{t('audit.page.longPaste')}</p>}
        <div class="examples">
          <button type="button" class="button button-primary" onClick={auditField}>
            {t('audit.page.run')}
          </button>
          <Button onClick={() => fileChooser.current?.click()}>{t('audit.page.choose')}</Button>
          <Button onClick={() => folderChooser.current?.click()}>
            {t('audit.page.chooseFolder')}
          </Button>
          <Button onClick={auditSample}>{t('audit.page.sample')}</Button>
          <Button onClick={clear}>{t('audit.page.clear')}</Button>
          <input ref={fileChooser} type="file" multiple hidden onChange={onChosen} />
          <input
            ref={folderChooser}
            type="file"
            hidden
            onChange={onChosen}
            {...{ webkitdirectory: true }}
          />
        </div>
        <p class="quiet">{t('audit.page.private')}</p>
      </Controls>
    </div>
  );
}
