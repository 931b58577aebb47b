import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { isComposing } from '../../text/keyboard.ts';
import type { LabController } from '../lab-controller.ts';

/** Acts on a key, and tells whether it did. */
type Handler = (event: KeyboardEvent, controller: LabController) => boolean;

function hasSelection(target: EventTarget | null): boolean {
  const isField = target instanceof HTMLTextAreaElement || target instanceof HTMLInputElement;
  if (isField && target.selectionStart !== target.selectionEnd) return true;
  return getSelection()?.isCollapsed === false;
}

const inEditor: Handler = (event, controller) => {
  const { key, code, ctrlKey, metaKey, altKey } = event;
  const isSaved = (ctrlKey || metaKey) && !altKey && key.toLowerCase() === 's';
  // Not Escape, which a user of vi presses out of habit.
  const isDiscarded = altKey && !ctrlKey && code === 'KeyQ';
  if (!isSaved && !isDiscarded) return false;
  if (!event.repeat) void controller.send({ type: 'close', isSaved });
  return true;
};

const inTerminal: Handler = (event, controller) => {
  const { target, ctrlKey, metaKey, altKey, shiftKey } = event;
  if (!ctrlKey || metaKey || altKey || shiftKey) return false;
  const { pause } = controller.snapshot.view;
  const isPrompt = target instanceof HTMLTextAreaElement && target.closest('.prompt') !== null;
  const typed = isPrompt ? target.value : '';
  const key = event.key.toLowerCase();

  if (key === 'c' && !hasSelection(target)) {
    if (isPrompt) {
      target.value = '';
      target.dispatchEvent(new Event('input'));
    }
    if (pause) void controller.send({ type: 'key', key: 'interrupt' });
    return isPrompt || pause !== undefined;
  }
  if (key === 'l' && isPrompt) {
    if (!pause) void controller.run('clear');
    return true;
  }
  // With text in the field, these keys edit it.
  if (!pause || typed !== '' || (key !== 'd' && key !== 'z')) return false;
  void controller.send({ type: 'key', key: key === 'd' ? 'end' : 'suspend' });
  return true;
};

/** A terminal's control keys. They work anywhere in the lab, but leave a file's editor its own. */
export function useKeys(controller: LabController, workspace: RefObject<HTMLElement>): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (isComposing(event)) return;
      const isEditing = controller.snapshot.view.pause?.kind === 'editor';
      const isInFile = event.target instanceof Element && event.target.closest('.file') !== null;
      const isTaken =
        (isEditing && inEditor(event, controller)) || (!isInFile && inTerminal(event, controller));
      if (isTaken) event.preventDefault();
    }

    const bench = workspace.current?.closest<HTMLElement>('.bench');
    bench?.addEventListener('keydown', onKeyDown);
    return () => bench?.removeEventListener('keydown', onKeyDown);
  }, [controller]);
}
