import type { JSX } from 'preact';
import type { Translate } from '../../src/course/messages/translate.ts';
import { abridge, type Row } from '../../src/course/paper/abridge.ts';
import { cutIntoBands, isAligned } from '../../src/course/paper/wide-output.ts';
import { PAGE_COLUMNS, widest } from '../../src/course/paper/wide-output.ts';
import { highlight } from './OutputText.tsx';

/** What fits in half of the page, and beside the margin notes, at the ordinary size. */
const COLUMNS = { half: 57, text: 100 };
/** A longer block may run over a page's end, which is better than a large gap before it. */
const LINES_KEPT_TOGETHER = 10;

interface Props {
  command: string;
  stdout: string;
  stderr?: string;
  marks?: readonly string[];
  isSetup?: boolean;
  t: Translate;
}

function isLine(row: Row): row is string {
  return typeof row === 'string';
}

function widthOf(lines: readonly string[]): 'half' | 'text' | 'page' {
  if (widest(lines.filter(isAligned)) > COLUMNS.text) return 'page';
  return widest(lines) > COLUMNS.half ? 'text' : 'half';
}

/** A table that is too wide for the page becomes several. */
function bandsOf(rows: readonly Row[]): (readonly Row[])[] {
  const isTable = rows.every((row) => isLine(row) && isAligned(row));
  return isTable ? cutIntoBands(rows.filter(isLine), PAGE_COLUMNS) : [rows];
}

/** Output that neither scrolls nor is clipped, with its boilerplate cut. */
export function PaperOutput(props: Props): JSX.Element {
  const { stdout, stderr = '', marks = [], t } = props;
  const [rows, messages] = [abridge(stdout, props), abridge(stderr, props)];
  const all = [...rows, ...messages];
  const bands = bandsOf(rows);
  const columns = Math.min(widest(bands.flat().filter(isLine).filter(isAligned)), PAGE_COLUMNS);

  /** @param whole The row before a table was split. */
  function draw(row: Row, whole: Row = row): JSX.Element {
    if (!isLine(row)) return <small class="cut">{t('book.cut', { count: row })}</small>;
    const Line = isLine(whole) && marks.some((mark) => whole.includes(mark)) ? 'mark' : 'span';
    return (
      <Line class="output-line" data-blank={row.trim() === '' || undefined}>
        {highlight(row)}
        {'\n'}
      </Line>
    );
  }

  return (
    <pre
      class="output"
      data-width={widthOf(all.filter(isLine))}
      data-long={all.length > LINES_KEPT_TOGETHER || undefined}
    >
      <samp class="output-table" style={{ '--columns': Math.max(columns, 1) }}>
        {bands.map((band, number) => (
          <>
            {number > 0 && <small class="output-continued">{t('book.continued')}</small>}
            {band.map((row, index) => draw(row, rows[index]))}
          </>
        ))}
      </samp>
      <samp>{messages.map((row) => draw(row))}</samp>
    </pre>
  );
}
