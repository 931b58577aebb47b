import type { ComponentChildren, JSX } from 'preact';
import type { OutputChunk } from '../../src/process/terminal.ts';
import './output.css';

interface Layout {
  /** Lines that contain any of these are marked. */
  marks?: readonly string[];
  /** False inside something that scrolls for it. */
  scrolls?: boolean;
}

const TABLE_HEADER = /^[A-Z][A-Z()/_-]*( +[A-Z][A-Z()/_-]*)+ *$/;
const NOTABLE = /(<none>|<unset>|\bTerminating\b|\bPending\b|(?<![\w./[-])[\w./-]+=[\w.-]+)/;

function toneOf(word: string): string {
  if (word.startsWith('<')) return 'output-absent';
  return word.includes('=') ? 'output-label' : 'output-state';
}

export function highlight(line: string): ComponentChildren {
  if (TABLE_HEADER.test(line)) return <span class="output-header">{line}</span>;
  return line
    .split(NOTABLE)
    .map((part, index) => (index % 2 === 0 ? part : <span class={toneOf(part)}>{part}</span>));
}

function linesOf(text: string): string[] {
  return text.replace(/\n$/, '').split('\n');
}

/** What a command printed, in order. Tables scroll sideways; only messages on stderr may wrap. */
export function OutputChunks(
  props: Layout & { output: readonly OutputChunk[] },
): JSX.Element | null {
  const { marks = [], scrolls = true } = props;
  const output = props.output.filter(({ text }) => text !== '');
  if (output.length === 0) return null;

  function row(line: string, className: string, content: ComponentChildren): JSX.Element {
    const Row = marks.some((mark) => line.includes(mark)) ? 'mark' : 'span';
    return (
      <Row class={className}>
        {content}
        {'\n'}
      </Row>
    );
  }

  return (
    <pre class="output" tabIndex={scrolls ? 0 : undefined}>
      {output.map(({ stream, text }) =>
        stream === 'stdout' ? (
          <samp class="output-table">
            {linesOf(text).map((line) => row(line, 'output-line', highlight(line)))}
          </samp>
        ) : (
          <samp>{linesOf(text).map((line) => row(line, 'output-line output-message', line))}</samp>
        ),
      )}
    </pre>
  );
}

/** For output whose order is not known, such as a recording's. */
export function OutputText(props: Layout & { stdout: string; stderr: string }): JSX.Element {
  const output = (['stdout', 'stderr'] as const).map((stream) => ({ stream, text: props[stream] }));
  return <OutputChunks {...props} output={output} />;
}
