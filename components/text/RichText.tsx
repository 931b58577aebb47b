import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { splitInlineCode, type TextRun } from '../../src/course/messages/inline-code.ts';
import { CodeText } from './CodeText.tsx';

function draw({ text, style }: TextRun): JSX.Element | string {
  if (style === 'plain') return text;
  return (
    <code class={style === 'label' ? 'chip' : 'inline-code'}>
      <CodeText text={text} />
    </code>
  );
}

/** Text in which backticks mark code and labels. Everything else stays text. */
export function RichText({ text }: { text: string }): JSX.Element {
  return useMemo(() => <>{splitInlineCode(text).map(draw)}</>, [text]);
}
