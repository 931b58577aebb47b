// On the site, each panel folds away what the real programs printed. Opened in place, that would
// say everything twice, so the book gathers it at the back.

import type { Translate } from '../../../course/messages/translate.ts';
import { each, type Elements } from '../../html.ts';
import { anchorOf, pageLink } from './anchors.ts';
import { innerMarkup, markup, Markup } from './markup.ts';

interface Exchange {
  readonly text: string;
  readonly source: Markup;
}

function exchangesIn(parent: Elements): Exchange[] {
  const commands = parent.children('.command');
  return Array.from({ length: commands.length }, (_, index) => {
    const command = commands.eq(index);
    const output = command.next('.output');
    return {
      text: `${command.children('code').text()}\n${output.text()}`,
      source: new Markup(command.toString() + output.toString()),
    };
  });
}

/** Returns the entries for the appendix, and points each panel's caption to its own. */
export function takeRealOutput(body: Elements, slug: string, t: Translate): Markup[] {
  const entries: Markup[] = [];
  const anchors = new Map<string, string>();

  function pointerTo(differing: readonly Exchange[], panel: Elements): Markup {
    if (differing.length === 0) return markup`${t('book.real.same')}`;
    const text = differing.map((exchange) => exchange.text).join('');
    const anchor = anchors.get(text) ?? anchorOf(slug, `panel-${anchors.size}`);
    if (!anchors.has(text)) {
      anchors.set(text, anchor);
      panel.attr('id', anchor);
      entries.push(markup`<div class="real" id="${anchor}--real">
        <p class="real-name">${pageLink(t('book.real.for'), anchor)}</p>
        <div class="panel not-content">${differing.map(({ source }) => source)}</div>
      </div>`);
    }
    return pageLink(t('book.real.on'), `${anchor}--real`);
  }

  for (const fold of each(body, '.panel > figcaption > details')) {
    const panel = fold.parent().parent();
    const simulated = exchangesIn(panel);
    const differing = exchangesIn(fold).filter(
      ({ text }, index) => text !== simulated[index]?.text,
    );
    const checked = innerMarkup(fold.children('summary'));
    fold.replaceWith(markup`<p>${checked} ${pointerTo(differing, panel)}</p>`.source);
  }
  return entries;
}
