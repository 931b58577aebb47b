import type { ReportLearner } from '../../../course/progress/class/report.ts';
import { percentOf } from '../../../course/progress/score.ts';
import { markup, type Markup } from '../../../publish/pdf/compose/markup.ts';

/** A table that scrolls sideways on a narrow screen, also by keyboard. */
export function wideTable(name: string, rows: Markup): Markup {
  return markup`<div class="scrolls" role="region" tabindex="0" aria-label="${name}"><table>${rows}</table></div>`;
}

export function nameCell({ name }: ReportLearner): Markup {
  return markup`<th scope="row" class="name"><bdi>${name}</bdi></th>`;
}

/** A column that shows only its number. A screen reader also gets its title. */
export function numberHeading(number: number, title: string): Markup {
  return markup`<th scope="col" title="${title}">${number}<span class="unseen"> ${title}</span></th>`;
}

/** A sign whose meaning a screen reader says. */
export function sign(character: string | number, meaning: string): Markup {
  return markup`<span aria-hidden="true">${character}</span><span class="unseen">${meaning}</span>`;
}

/** It repeats a figure that stands beside it. */
export function bar(part: number, total: number): Markup {
  return markup`<span class="bar"><span style="width: ${percentOf(part, total)}%"></span></span>`;
}
