import { useLayoutEffect, useState } from 'preact/hooks';
import type { Sitting } from './sitting.ts';

/** Draws again whenever the learner's work changes, in any tab. Tells whether it is being stored. */
export function useDesk(sitting: Sitting): boolean {
  const { desk } = sitting;
  const { store } = desk;
  const [, setProgress] = useState(store.progress);
  const isStored = (): boolean =>
    !store.trouble && document.documentElement.dataset.storage !== 'unavailable';

  useLayoutEffect(() => {
    const unsubscribe = store.subscribe(() => setProgress(store.progress));
    const left = new AbortController();
    const { signal } = left;
    addEventListener('storage', () => store.refresh(), { signal });
    addEventListener('pageshow', () => store.refresh(), { signal });
    addEventListener('pagehide', () => sitting.flush(), { signal });
    addEventListener(
      'beforeunload',
      (event) => {
        if (!isStored() && desk.hasWork && desk.fileState !== 'current') event.preventDefault();
      },
      { signal },
    );
    return () => {
      unsubscribe();
      left.abort();
    };
  }, [sitting]);

  return isStored();
}
