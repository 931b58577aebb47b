// Each file, output and picture is printed once. Its other copies point to that page.

import type { Translate } from '../../../course/messages/translate.ts';
import { each, type Elements } from '../../html.ts';
import { pageLink } from './anchors.ts';
import { anchorAt, entriesIn, type Placed } from './entries.ts';
import { markup, type Markup } from './markup.ts';
import type { Part } from './part.ts';
import { rename } from './still.ts';

/** So few lines are worth no turning of pages: they are repeated, or quoted from longer output. */
const FEW_LINES = 3;

type Copy = Placed<'file' | 'output' | 'picture'> & { readonly part: Part };

function isShort({ entry }: Copy): boolean {
  return entry.kind !== 'picture' && entry.text.split('\n').length <= FEW_LINES;
}

/** The first, unless the same chapter goes on to show the file with marks in it. */
function copyToKeep(first: Copy, copies: readonly Copy[]): Copy {
  const isMarked = ({ entry, part }: Copy): boolean =>
    part === first.part && entry.kind === 'file' && entry.isMarked;
  return copies.find(isMarked) ?? first;
}

function markLines(output: Elements, marks: readonly string[]): void {
  for (const line of each(output, 'samp > span')) {
    if (marks.some((mark) => line.text().includes(mark))) rename(line, 'mark');
  }
}

function replaceCopy({ entry, element }: Copy, kept: Copy, anchor: string, t: Translate): void {
  const pointer = (message: string, name?: string): Markup =>
    markup`<p class="repeat">${name && markup`<b>${name}</b> `}${pageLink(message, anchor)}</p>`;

  if (entry.kind === 'file') {
    element.html(pointer(t('book.repeat.file'), entry.name).source);
  } else if (entry.kind === 'picture') {
    element.html(pointer(t('book.repeat.picture')).source);
  } else if (entry.marks.length > 0 && element.find('mark').length <= FEW_LINES) {
    element.find('samp > :not(mark)').remove();
    element.append(pointer(t('book.repeat.lines')).source);
  } else {
    markLines(kept.element, entry.marks);
    element.html(pointer(t('book.repeat.output')).source);
  }
}

export function printOnce(parts: readonly Part[], t: Translate): void {
  const all = parts.flatMap((part) =>
    entriesIn(part.content, 'file', 'output', 'picture').map((placed) => ({ ...placed, part })),
  );
  const long = all.filter((copy) => !isShort(copy));
  const groups = Map.groupBy(long, ({ entry }) => `${entry.kind}\n${entry.text}`);
  for (const [index, copies] of [...groups.values()].entries()) {
    const [first] = copies;
    if (!first) continue;
    const kept = copyToKeep(first, copies);
    const anchor = anchorAt(kept.element, `printed-${index}`);
    for (const copy of copies) if (copy !== kept) replaceCopy(copy, kept, anchor, t);
  }
}
