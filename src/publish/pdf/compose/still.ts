// Turns standard HTML that a reader would operate into what a reader can only look at.

import type { Translate } from '../../../course/messages/translate.ts';
import { each, type Elements } from '../../html.ts';
import { innerMarkup, markup, type Markup } from './markup.ts';

const SCREEN_ONLY = [
  'script, template, noscript, iframe, audio, video, [popover]',
  // The markup that docs/book.md offers to authors, and Starlight's own.
  '.needs-script, [data-on-screen], .sr-only, .sl-anchor-link, .expressive-code .copy',
].join(', ');

/** Broken at a hyphen, it would leave the reader to guess whether the hyphen is part of it. */
const SHORT_NAME = /^[!-~]{1,32}$/;

function setting(value: string): Markup {
  return markup`<span class="setting">${value}</span>`;
}

function stillOfField(field: Elements, t: Translate): Markup {
  if (field.is('select')) {
    const chosen = field.find('option[selected]');
    return setting((chosen.length > 0 ? chosen : field.find('option')).first().text());
  }
  if (field.is('textarea')) return markup`<span class="writing-lines"></span>`;
  if (field.is('[type="checkbox"]')) {
    return setting(t(field.is('[checked]') ? 'book.on' : 'book.off'));
  }
  return field.is('[type="radio"]') ? markup`` : setting(field.attr('value') ?? '');
}

export function rename(element: Elements, tagName: string): void {
  for (const node of element) node.tagName = tagName;
}

export function unwrap(root: Elements, selector: string): void {
  for (const wrapper of each(root, selector).toReversed()) wrapper.replaceWith(wrapper.contents());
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
  unwrap(body, 'astro-island, astro-slot, astro-static-slot');
}

/** Opens every tab and fold, and writes out the value of every field. */
export function makeStill(body: Elements, t: Translate): void {
  openTabs(body);
  rename(body.find('summary').addClass('fold-title'), 'div');
  rename(body.find('details').addClass('fold'), 'div');

  body.find('label:has(input[type="radio"]:not([checked]))').remove();
  for (const field of each(body, 'input, select, textarea')) {
    field.replaceWith(stillOfField(field, t).source);
  }
  rename(body.find('button').addClass('still-button'), 'span');
  body.find('[loading]').removeAttr('loading');
}

/** Marks what a line or a page must not divide: a name, or a lead-in and what it announces. */
export function markUnbroken(body: Elements): void {
  for (const code of each(body, 'p code, li > code, td code')) {
    if (SHORT_NAME.test(code.text())) code.addClass('unbroken');
  }
  for (const paragraph of each(body, 'p')) {
    if (/[:：]$/.test(paragraph.text().trim())) paragraph.addClass('lead-in');
  }
}
