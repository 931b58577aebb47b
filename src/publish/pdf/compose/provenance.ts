// The site's caption says under each panel how far its output was checked. The book says that once,
// and gives each panel a mark.

import { listOfPrograms, type Provenance } from '../../../course/recordings/caption.ts';
import { pageLink } from './anchors.ts';
import { anchorAt, entriesIn } from './entries.ts';
import { innerMarkup, markup, type Markup } from './markup.ts';
import { plainPart, type Part } from './part.ts';
import type { Setting } from './setting.ts';

export interface Evidence {
  /** Explains the marks that the document uses. */
  readonly key: Markup;
  /** For the commands that were only partly checked. */
  readonly appendix: Part | undefined;
}

type Status = Provenance['status'];

const STATUSES: Status[] = [
  'checked',
  'partlyChecked',
  'simulated',
  'fromSource',
  'fromSpecification',
];

function letterOf(index: number): string {
  return String.fromCodePoint(0x41 + index);
}

function keyTo(used: ReadonlySet<Status>, programs: readonly string[], setting: Setting): Markup {
  const { t, locale } = setting;
  const row = (mark: string, meaning: string): Markup =>
    markup`<dt><span class="provenance">${mark}</span></dt><dd>${meaning}</dd>`;
  const marks = STATUSES.filter((status) => used.has(status)).map((status) => {
    const isChecked = status === 'checked' || status === 'partlyChecked';
    return row(t(`book.mark.${status}`), t(isChecked ? `book.key.${status}` : `output.${status}`));
  });
  const letters = programs.map((list, index) => row(letterOf(index), listOfPrograms(list, locale)));
  const hasCluster = programs.some((list) => list.includes('Kubernetes'));
  return markup`<dl class="provenance-key">${marks}${letters}</dl>
    ${programs.length > 0 && markup`<p>${t('output.masks')} ${hasCluster && t('output.standIn')}</p>`}`;
}

/** Marks every panel in `parts`. The document must print the key, and may print the appendix. */
export function markPanels(parts: readonly Part[], setting: Setting): Evidence {
  const { t } = setting;
  const used = new Set<Status>();
  const programs: string[] = [];
  const appendix = new Map<string, { anchor: string; content: Markup }>();

  const panels = parts.flatMap(({ content }) => entriesIn(content, 'provenance'));
  for (const [index, { entry, element }] of panels.entries()) {
    const { provenance } = entry;
    used.add(provenance.status);
    let mark = t(`book.mark.${provenance.status}`);
    if ('recordedWith' in provenance) {
      if (!programs.includes(provenance.recordedWith)) programs.push(provenance.recordedWith);
      mark += ` ${letterOf(programs.indexOf(provenance.recordedWith))}`;
    }

    const [real] = entriesIn(element, 'real-output');
    const anchor = (real && appendix.get(real.entry.text)?.anchor) ?? `panel-${index}`;
    if (real && !appendix.has(real.entry.text))
      appendix.set(real.entry.text, { anchor, content: innerMarkup(real.element) });
    const aside = real && pageLink(t('book.pageAside'), `${anchor}--real`);
    element.html(markup`<span class="provenance">${mark}${aside}</span>`.source);
    anchorAt(element, `panel-${index}`);
  }

  const reals = [...appendix.values()].map(
    ({ anchor, content }) => markup`<div class="real" id="${anchor}--real">
      <p class="answer-name">${pageLink(t('book.real.for'), anchor)}</p>
      <div class="panel not-content">${content}</div>
    </div>`,
  );
  const heading = { anchor: 'real-output', title: t('book.real') };
  return {
    key: keyTo(used, programs, setting),
    appendix:
      reals.length === 0
        ? undefined
        : plainPart(heading, markup`<p>${t('book.real.intro')}</p>${reals}`),
  };
}
