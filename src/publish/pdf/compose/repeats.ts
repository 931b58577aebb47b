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

/** Leaves the marked lines, under their table's header. */
function quoteMarked(output: Elements): void {
  for (const [index, line] of each(output, 'samp > *').entries()) {
    const isHeader = index === 0 && /^[^a-z]+ {2}[^a-z]+$/.test(line.text());
    if (!line.is('mark') && !isHeader) line.remove();
  }
}

/** @param pointer Says where the copy that was kept is. */
function replaceCopy({ entry, element }: Copy, kept: Copy, pointer: Markup, t: Translate): void {
  const marks = entry.kind === 'output' ? entry.marks : [];
  if (marks.length > 0 && element.find('mark').length <= FEW_LINES) {
    quoteMarked(element);
    element.append(markup`<p class="repeat">${t('book.repeat.quoted')} ${pointer}</p>`.source);
    return;
  }
  markLines(kept.element, marks);
  const name = entry.kind === 'file' && markup`<b>${entry.name}</b> `;
  element.html(markup`<p class="repeat">${name}${pointer}</p>`.source);
}

/** All but those in a comparison, which is always printed whole. */
function copiesIn(part: Part): Copy[] {
  const comparisons = entriesIn(part.content, 'comparison');
  const isCompared = (copy: Elements): boolean =>
    comparisons.some(({ element }) => element.find(copy).length > 0);
  return entriesIn(part.content, 'file', 'output', 'picture')
    .filter(({ element }) => !isCompared(element))
    .map((placed) => ({ ...placed, part }));
}

export function printOnce(parts: readonly Part[], t: Translate): void {
  const long = parts.flatMap(copiesIn).filter((copy) => !isShort(copy));
  const groups = Map.groupBy(long, ({ entry }) => entry.text);
  for (const [index, copies] of [...groups.values()].entries()) {
    const [first] = copies;
    if (!first) continue;
    const kept = copyToKeep(first, copies);
    const anchor = anchorAt(kept.element, `printed-${index}`);
    for (const [place, copy] of copies.entries()) {
      if (copy === kept) continue;
      const direction = place < copies.indexOf(kept) ? 'below' : 'above';
      const message = t(`book.repeat.${copy.entry.kind === 'output' ? 'output' : direction}`);
      replaceCopy(copy, kept, pageLink(message, anchor), t);
    }
  }
}
