import { useRef, useState } from 'preact/hooks';
import type { Completion } from '../../src/shell/shell.ts';
import type { LabController } from './lab-controller.ts';

interface Completer {
  /** What may follow the text before the caret. Left out when there is no such text. */
  readonly offered: Completion | undefined;
  /** Whether the reader asked for the offer with Tab, and so wants to hear it. */
  readonly wasAsked: boolean;
  readonly refresh: (input: HTMLTextAreaElement) => Promise<Completion | undefined>;
  /** False once Tab has done all it can. A further Tab moves focus, so nobody is trapped. */
  readonly takesTab: (input: HTMLTextAreaElement) => boolean;
  readonly complete: (input: HTMLTextAreaElement) => Promise<void>;
  readonly insert: (input: HTMLTextAreaElement, word: string) => void;
}

function commonPrefix([first = '', ...rest]: readonly string[]): string {
  let prefix = first;
  while (!rest.every((candidate) => candidate.startsWith(prefix))) prefix = prefix.slice(0, -1);
  return prefix;
}

function withEnding(word: string): string {
  return /[=/]$/.test(word) ? word : `${word} `;
}

function beforeCaret(input: HTMLTextAreaElement): string {
  return input.value.slice(0, input.selectionStart);
}

export function useCompletion(controller: LabController): Completer {
  const [offer, setOffer] = useState<{ typed: string; completion: Completion }>();
  const [askedFor, setAskedFor] = useState<string>();
  const exhausted = useRef('');

  async function refresh(input: HTMLTextAreaElement): Promise<Completion | undefined> {
    const typed = beforeCaret(input);
    if (input.value !== exhausted.current) exhausted.current = '';
    const completion = typed.trim() === '' ? undefined : await controller.complete(typed);
    if (beforeCaret(input) !== typed) return undefined;
    setOffer(completion && { typed, completion });
    return completion;
  }

  async function complete(input: HTMLTextAreaElement): Promise<void> {
    exhausted.current = input.value;
    const { start = 0, candidates = [] } = (await refresh(input)) ?? {};
    if (candidates.length === 0) return;

    const prefix = commonPrefix(candidates);
    const isOnlyOne = candidates.length === 1;
    input.setRangeText(isOnlyOne ? withEnding(prefix) : prefix, start, input.selectionStart, 'end');
    exhausted.current = isOnlyOne ? '' : input.value;
    setAskedFor(isOnlyOne ? undefined : beforeCaret(input));
    await refresh(input);
  }

  function insert(input: HTMLTextAreaElement, word: string): void {
    const [start, end] = offer
      ? [offer.completion.start, offer.typed.length]
      : [input.selectionStart, input.selectionEnd];
    input.setRangeText(withEnding(word), start, end, 'end');
    void refresh(input);
  }

  return {
    offered: offer?.completion,
    wasAsked: offer !== undefined && offer.typed === askedFor,
    takesTab: ({ value }) => value !== '' && value !== exhausted.current,
    refresh,
    complete,
    insert,
  };
}
