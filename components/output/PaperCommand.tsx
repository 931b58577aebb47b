import type { ComponentChildren, JSX } from 'preact';

interface Props {
  line: string;
  /** What stands at the end of its first line. */
  children?: ComponentChildren;
}

/** A line's end reads as a space, so a command breaks only at one, unless a word outruns the line. */
export function PaperCommand({ line, children }: Props): JSX.Element {
  const parts = line.trimEnd().split(/(\s+)/);
  return (
    <div class="command">
      <code>{parts.map((part, index) => (index % 2 === 0 ? <span>{part}</span> : part))}</code>
      {children}
    </div>
  );
}
