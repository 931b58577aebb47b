import { useRef } from 'preact/hooks';

/** Short enough to pass for an instant. */
const LONGEST_WAIT_MS = 100;

interface LateEmptying {
  readonly start: (input: HTMLTextAreaElement) => void;
  /** Empties the field now, if that is still to be done. */
  readonly finish: () => void;
}

/** Emptying the prompt at once would take a frame of its own, and hold up the command's output. */
export function useLateEmptying(): LateEmptying {
  const pending = useRef<{ input: HTMLTextAreaElement; line: string; timer: number }>();

  function finish(): void {
    if (!pending.current) return;
    const { input, line, timer } = pending.current;
    pending.current = undefined;
    clearTimeout(timer);
    if (input.value === line) input.value = '';
  }

  function start(input: HTMLTextAreaElement): void {
    const timer = window.setTimeout(finish, LONGEST_WAIT_MS);
    pending.current = { input, line: input.value, timer };
  }

  return { start, finish };
}
