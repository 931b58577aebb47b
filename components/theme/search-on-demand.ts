// Starlight loads the search box with every page, though it outweighs all of a chapter's islands.
// The build puts this class in its place, which loads the real one when the reader reaches for it.

import { showLoadFailure } from './load-failure.ts';

interface SearchBoxModule {
  readonly PagefindUI: new (options: object) => object;
}

async function mount(dialog: HTMLDialogElement, options: object): Promise<void> {
  // @ts-expect-error -- the package has no types
  const { PagefindUI } = (await import('@pagefind/default-ui')) as SearchBoxModule;
  new PagefindUI(options);
  if (dialog.open) dialog.querySelector('input')?.focus();
}

// eslint-disable-next-line @typescript-eslint/no-extraneous-class -- Starlight calls it with `new`
export class PagefindUI {
  constructor(options: object) {
    const search = document.querySelector('site-search');
    const dialog = search?.querySelector('dialog');
    if (!search || !dialog) return;

    const { promise: wanted, resolve } = Promise.withResolvers();
    search.addEventListener('pointerover', resolve);
    search.addEventListener('focusin', resolve);
    if (dialog.open) resolve(undefined);
    wanted
      .then(() => mount(dialog, options))
      .catch(() => showLoadFailure(dialog.querySelector('#starlight__search')));
  }
}
