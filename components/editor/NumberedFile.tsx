import type { JSX } from 'preact';
import { cutLines, linesIn, type Row } from '../../src/course/paper/abridge.ts';
import { changedLines } from '../../src/text/changed-lines.ts';
import { useTranslate } from '../text/Messages.tsx';

interface Props {
  text: string;
  /** A few words beside some lines, by line number. */
  margin: ReadonlyMap<number, string>;
  /** A file that is printed above. Only what differs from it is shown, with a line on each side. */
  earlier?: string | undefined;
}

function rowsOf(lines: readonly string[], earlier: string | undefined): readonly Row[] {
  if (earlier === undefined) return lines;
  const { added, removed } = changedLines(linesIn(earlier), lines, 0);
  // A line that is only missing would leave nothing to see.
  if (removed.filter(Boolean).length > added.filter(Boolean).length) return lines;
  return cutLines(lines, (index) => !added[index - 1] && !added[index] && !added[index + 1]);
}

/** The editor on paper. Each gloss is in its line's row, which stays true when a line wraps. */
export function NumberedFile({ text, margin, earlier }: Props): JSX.Element {
  const t = useTranslate();
  let number = 0;
  return (
    <div class="numbered-file">
      {rowsOf(linesIn(text), earlier).map((row) => {
        number += typeof row === 'number' ? row : 1;
        return typeof row === 'number' ? (
          <small class="cut">{t('book.unchanged', { count: row })}</small>
        ) : (
          <div>
            <small>{number}</small>
            <code>{row}</code>
            <span>{margin.get(number)}</span>
          </div>
        );
      })}
    </div>
  );
}
