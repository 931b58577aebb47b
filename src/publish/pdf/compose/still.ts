// Turns what a reader would operate into what a reader can only look at.

import type { Translate } from '../../../course/messages/translate.ts';
import { each, type Elements } from '../../html.ts';
import { innerMarkup, markup, type Markup } from './markup.ts';

const SCREEN_ONLY = [
  'script, template, noscript, iframe, audio, video, [popover]',
  '.needs-script, [data-on-screen], .without-storage, .sr-only, .sl-anchor-link, .expressive-code .copy',
  'summary .link-like, .stack-diagram legend',
].join(', ');

function setting(value: string): Markup {
  return markup`<span class="setting">${value}</span>`;
}

function stillOfField(field: Elements, t: Translate): Markup {
  if (field.is('select')) {
    const chosen = field.find('option[selected]');
    return setting((chosen.length > 0 ? chosen : field.find('option')).first().text());
  }
  if (field.is('textarea')) return markup`<span class="writing-lines"></span>`;
  if (field.is('.own-cluster *')) return markup`<span class="tick-box"></span>`;
  if (field.is('[type="checkbox"]')) {
    return setting(t(field.is('[checked]') ? 'book.on' : 'book.off'));
  }
  return field.is('[type="radio"]') ? markup`` : setting(field.attr('value') ?? '');
}

function rename(element: Elements, tagName: string): void {
  for (const node of element) node.tagName = tagName;
}

function openTabs(body: Elements): void {
  for (const tabs of each(body, 'starlight-tabs')) {
    const labels = each(tabs.children('.tablist-wrapper').remove(), '[role="tab"]');
    const panels = tabs.children('[role="tabpanel"]');
    labels.forEach((label, index) => {
      const panel = panels.eq(index);
      panel.removeAttr('hidden').removeAttr('role');
      panel.prepend(markup`<p class="fold-title">${innerMarkup(label)}</p>`.source);
    });
  }
}

/** Drops what only a screen can use. It comes first, since the rest is then all to be printed. */
export function dropScreenOnly(body: Elements): void {
  body.find(SCREEN_ONLY).remove();
  for (const wrapper of each(body, 'astro-island, astro-slot, astro-static-slot').toReversed()) {
    wrapper.replaceWith(wrapper.contents());
  }
}

/** Opens every tab and fold, and writes out the value of every field. */
export function makeStill(body: Elements, t: Translate): void {
  openTabs(body);
  rename(body.find('summary').addClass('fold-title'), 'div');
  rename(body.find('details').addClass('fold'), 'div');

  body.find('.switch:has(input[type="radio"]:not([checked]))').remove();
  for (const field of each(body, 'input:not(.stack-diagram *), select, textarea')) {
    field.replaceWith(stillOfField(field, t).source);
  }
  rename(body.find('button').removeClass('button link-like'), 'span');
  body.find('[loading]').removeAttr('loading');
}
