import { EMPTY_PROGRESS, parseProgress, withEntry } from './progress.ts';
import type { Progress, Section, Sections } from './progress.ts';

export const PROGRESS_KEY = 'matchbook.progress';
/** An unreadable record is moved here before a new one takes its place. */
export const DAMAGED_KEY = 'matchbook.progress.damaged';

export type TextStorage = Pick<Storage, 'getItem' | 'setItem'>;

/** The reader's progress. When it cannot be stored, it lasts as long as the page. */
export class ProgressStore {
  readonly #storage: TextStorage;
  readonly #listeners = new Set<() => void>();
  #progress = EMPTY_PROGRESS;
  #storing = true;
  /** What storage held when last seen. Unchanged, it is not parsed again. */
  #text: string | null = null;

  constructor(storage: TextStorage) {
    this.#storage = storage;
    this.#load();
  }

  get progress(): Progress {
    return this.#progress;
  }

  /** False when storage is blocked or full, or holds a later release's record. */
  get storing(): boolean {
    return this.#storing;
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Takes in what another tab has stored. */
  refresh(): void {
    this.#load();
    this.#notify();
  }

  set<Name extends Section>(section: Name, id: string, value: Sections[Name]): void {
    const at = new Date().toISOString();
    this.update((progress) => withEntry(progress, section, id, { value, at }));
  }

  update(change: (progress: Progress) => Progress): void {
    // Starting from what is stored now keeps another tab's answers.
    this.#load();
    this.#progress = change(this.#progress);
    this.#withStorage((storage) => {
      this.#text = JSON.stringify(this.#progress);
      storage.setItem(PROGRESS_KEY, this.#text);
    });
    this.#notify();
  }

  #load(): void {
    this.#withStorage((storage) => {
      const text = storage.getItem(PROGRESS_KEY);
      if (text === null || text === this.#text) return;
      this.#text = text;

      const stored = parseProgress(text);
      if (stored === 'newer') this.#storing = false;
      else if (stored === 'damaged') storage.setItem(DAMAGED_KEY, text);
      else this.#progress = stored;
    });
  }

  #withStorage(use: (storage: TextStorage) => void): void {
    if (!this.#storing) return;
    try {
      use(this.#storage);
    } catch {
      this.#storing = false;
    }
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }
}
