// Sets files and commands for paper.

import type { Translate } from '../../../course/messages/translate.ts';
import { each, type Elements } from '../../html.ts';
import { innerMarkup, markup } from './markup.ts';
import { widest } from './wide-output.ts';

/** The most that a listing may hold and still stand beside another. */
const HALF = { columns: 46, lines: 40 };

/** Cuts a file into one listing for each of its YAML documents. */
function splitDocuments(file: Elements, t: Translate): void {
  const lines = each(file, '.ec-line');
  const starts = lines.flatMap((line, index) =>
    line.text().trim() === '---' && index > 0 ? [index] : [],
  );
  const title = t('book.fileContinued', { file: file.find('.title').text() });
  for (const start of starts.toReversed()) {
    const next = file.clone();
    next.find('.ec-line').slice(0, start).remove();
    next.find('.title').text(title);
    file.find('.ec-line').slice(start).remove();
    file.after(next);
  }
}

/** Sets a lab's narrow files two abreast. */
export function pairFiles(body: Elements, t: Translate): void {
  for (const group of each(body, '.transcript-files, .challenge-files')) {
    const list = group.children('div').wrapAll('<div class="file-list"></div>').parent();
    for (const file of each(list, '.expressive-code')) splitDocuments(file, t);
    for (const listing of each(list, '.expressive-code')) {
      const lines = each(listing, '.ec-line').map((line) => line.text());
      listing.toggleClass('half', widest(lines) <= HALF.columns && lines.length <= HALF.lines);
    }
    list.html(list.find('.expressive-code').toString());
  }
}

/** An editor places its glosses by line number, which would go wrong once a line wrapped. */
export function setEditors(body: Elements): void {
  for (const editor of each(body, '.editor')) {
    const glosses = new Map(
      each(editor, '.editor-margin > span').map((gloss) => [
        Number(/\d+/.exec(gloss.attr('style') ?? '')),
        innerMarkup(gloss),
      ]),
    );
    const lines = editor.find('.editor-still').text().trimEnd().split('\n');
    const rows = lines.map(
      (line, index) =>
        markup`<div><small>${index + 1}</small><code>${line}</code><span>${glosses.get(index + 1)}</span></div>`,
    );
    editor.replaceWith(markup`<div class="numbered-file">${rows}</div>`.source);
  }
}

/** A line's end reads as a space, so a command breaks only at one, unless a word outruns the line. */
export function setCommands(body: Elements): void {
  for (const command of each(body, '.command > code')) {
    command.find('br').replaceWith('\n');
    const parts = command.text().split(/(\s+)/);
    const words = parts.map((part, index) =>
      index % 2 === 0 ? markup`<span>${part}</span>` : part,
    );
    command.html(markup`${words}`.source);
  }
}
