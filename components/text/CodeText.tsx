import type { JSX } from 'preact';
import { splitAtFlags } from '../../src/course/messages/inline-code.ts';

/** The text of a command, in which no line ends within a flag's name. */
export function CodeText({ text }: { text: string }): JSX.Element {
  const parts = splitAtFlags(text).map((part, index) =>
    index % 2 === 0 ? part : <span class="flag">{part}</span>,
  );
  return <>{parts}</>;
}
