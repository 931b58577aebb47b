import type { ComponentChildren, JSX } from 'preact';
import './output.css';

interface Props {
  stdout: string;
  stderr: string;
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

function highlight(line: string): ComponentChildren {
  if (TABLE_HEADER.test(line)) return <span class="output-header">{line}</span>;
  return line
    .split(NOTABLE)
    .map((part, index) => (index % 2 === 0 ? part : <span class={toneOf(part)}>{part}</span>));
}

function linesOf(text: string): string[] {
  return text === '' ? [] : text.replace(/\n$/, '').split('\n');
}

/** What a command printed. Tables scroll sideways; only messages on stderr may wrap. */
export function OutputText(props: Props): JSX.Element | null {
  const { stdout, stderr, marks = [], scrolls = true } = props;
  if (stdout === '' && stderr === '') return null;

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
      {stdout !== '' && (
        <samp class="output-table">
          {linesOf(stdout).map((line) => row(line, 'output-line', highlight(line)))}
        </samp>
      )}
      {stderr !== '' && (
        <samp>{linesOf(stderr).map((line) => row(line, 'output-line output-message', line))}</samp>
      )}
    </pre>
  );
}
