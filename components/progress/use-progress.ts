import { useEffect, useState } from 'preact/hooks';
import { EMPTY_PROGRESS, type Progress, type Section } from '../../src/course/progress/progress.ts';
import { PROGRESS_KEY, ProgressStore, type TextStorage } from '../../src/course/progress/store.ts';

declare global {
  interface Window {
    /** In an LMS package, the learner's record there stands in for the browser's storage. */
    matchbookStorage?: TextStorage;
  }
}

let store: ProgressStore | undefined;

/** The page's one store. Not for use while rendering, which also happens in the build. */
export function progressStore(): ProgressStore {
  if (store) return store;

  const opened = new ProgressStore(window.matchbookStorage ?? localStorage);
  addEventListener('storage', ({ key }) => {
    if (key === PROGRESS_KEY) opened.refresh();
  });
  opened.subscribe(() => {
    if (!opened.storing) document.documentElement.dataset.storage = 'unavailable';
  });
  store = opened;
  return opened;
}

/** Starts empty, as the built page does, and follows changes to the named sections. */
export function useProgress(...sections: Section[]): Progress {
  const [progress, setProgress] = useState(EMPTY_PROGRESS);
  useEffect(() => {
    function update(): void {
      const latest = progressStore().progress;
      setProgress((shown) =>
        sections.some((name) => shown[name] !== latest[name]) ? latest : shown,
      );
    }
    update();
    return progressStore().subscribe(update);
  }, []);
  return progress;
}
