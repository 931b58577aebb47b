import type { JSX, TargetedKeyboardEvent } from 'preact';

export interface RowButton {
  readonly text: string;
  /** For a button whose text is a symbol. */
  readonly name?: string;
  readonly onPress: () => void;
}

interface Props {
  label: string;
  buttons: readonly RowButton[];
}

function moveFocus(event: TargetedKeyboardEvent<HTMLButtonElement>): void {
  const { key, currentTarget: button } = event;
  const target = new Map([
    ['ArrowLeft', button.previousElementSibling],
    ['ArrowRight', button.nextElementSibling],
    ['Home', button.parentElement?.firstElementChild],
    ['End', button.parentElement?.lastElementChild],
  ]).get(key);
  if (!(target instanceof HTMLElement)) return;
  event.preventDefault();
  target.focus();
}

/** However many buttons it has, it is one stop for Tab. The arrow keys move along it. */
export function ButtonRow({ label, buttons }: Props): JSX.Element {
  return (
    <div class="button-row" role="toolbar" aria-label={label}>
      {buttons.map(({ text, name, onPress }, index) => (
        <button
          type="button"
          class="button"
          key={text}
          aria-label={name}
          tabIndex={index === 0 ? 0 : -1}
          onKeyDown={moveFocus}
          // A phone's keyboard stays up as long as its field keeps the focus.
          onMouseDown={(event) => event.preventDefault()}
          onClick={onPress}
        >
          {text}
        </button>
      ))}
    </div>
  );
}
