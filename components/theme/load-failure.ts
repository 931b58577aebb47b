// When a script does not arrive, its part of the page falls back to how it reads without
// JavaScript, under a notice with a retry.

/** Puts the notice before an element. */
export function showLoadFailure(place: Element | null): void {
  const notice = document.querySelector<HTMLTemplateElement>('#load-failure')?.content;
  if (notice) place?.before(notice.cloneNode(true));
}

function fallBack(island: Element): void {
  const live = island.closest('.needs-script') ?? island;
  const frame = live === island ? island : live.parentElement;
  frame?.setAttribute('data-load-failed', '');
  frame?.querySelector('.transcript')?.setAttribute('open', '');
  showLoadFailure(live);
}

/**
 * A browser remembers a failed import until the page is reloaded. With no connection a reload
 * would trade the text for an error page, so the server is asked first.
 */
async function retry(notice: Element): Promise<void> {
  const status = notice.querySelector<HTMLElement>('[data-still-failing]');
  try {
    await fetch(location.href, { cache: 'no-store' });
    location.reload();
  } catch {
    status?.replaceChildren(status.dataset.stillFailing ?? '');
  }
}

export function watchForLoadFailures(): void {
  addEventListener('astro:hydration-error', ({ target }) => {
    if (target instanceof Element) fallBack(target);
  });
  // The script that wakes the islands may itself be the one that is missing.
  addEventListener('load', () => {
    document.querySelectorAll('astro-island:not(:defined)').forEach(fallBack);
  });
  addEventListener('click', ({ target }) => {
    const notice = target instanceof HTMLButtonElement && target.closest('.load-failure');
    if (notice) void retry(notice);
  });
}
