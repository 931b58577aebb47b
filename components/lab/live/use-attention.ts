import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { LabView } from '../../../src/course/session/view.ts';

/** A reader this near the end of the output has not scrolled away from it. */
const NEAR_END_PIXELS = 24;

/** When an editor or a button goes away with the focus, the prompt is where to go on. */
export function useFocusKept({ pause }: LabView, workspace: RefObject<HTMLElement>): void {
  useEffect(() => {
    const root = workspace.current;
    const field = root?.querySelector<HTMLElement>('.prompt textarea');
    const focused = document.activeElement;
    // The page has handed a dropped focus to the nearest thing that remains.
    if (!field || !root?.contains(focused) || !focused?.contains(field) || focused === field)
      return;
    // On a touch screen the field's keyboard would cover the output.
    const isTouch = !matchMedia('(pointer: fine)').matches;
    const target = isTouch ? root.querySelector<HTMLElement>('.terminal') : field;
    target?.focus({ preventScroll: true });
  }, [pause?.kind]);
}

/** Follows a running command's output, unless the reader has scrolled back through it. */
export function useNewestOutput(view: LabView, workspace: RefObject<HTMLElement>): void {
  const last = view.commands.at(-1);
  const before = useRef<{ command?: number; end: number }>({ end: 0 });

  function follow(): void {
    const terminal = workspace.current?.querySelector('.terminal');
    // A frame of `watch` is read from its top.
    if (!terminal || !last?.isStreamed || last.clears === 'screen') return;
    const end = terminal.scrollHeight - terminal.clientHeight;
    const isNew = before.current.command !== last.number;
    const wasAtEnd = terminal.scrollTop >= Math.min(before.current.end, end) - NEAR_END_PIXELS;
    if (isNew || wasAtEnd || view.pause?.kind !== 'time') terminal.scrollTop = end;
    before.current = { command: last.number, end };
  }

  useLayoutEffect(follow, [last?.number, last?.output.at(-1)?.text, view.pause?.kind]);
  // The terminal comes back from behind an editor only after the view has been drawn.
  useEffect(follow, [view.pause?.kind]);
}
