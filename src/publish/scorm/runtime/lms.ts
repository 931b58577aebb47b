import type { Edition } from '../packaged-course.ts';
import { DIALECTS, type Call, type Values } from './editions.ts';

export type LmsApi = Readonly<Record<string, ((...values: string[]) => unknown) | undefined>>;

function windowsAbove(start: Window | null): Window[] {
  if (!start) return [];
  return start.parent === start ? [start] : [start, ...windowsAbove(start.parent)];
}

/** An LMS puts its API on a window above the course, or above the one that opened it. */
export function findApi(edition: Edition): LmsApi | undefined {
  const above = windowsAbove(window);
  for (const candidate of [...above, ...windowsAbove(above.at(-1)?.opener as Window | null)]) {
    try {
      const api = Reflect.get(candidate, DIALECTS[edition].apiName) as LmsApi | null | undefined;
      if (api) return api;
    } catch {
      // A window of another origin may not be looked into.
    }
  }
  return undefined;
}

/** One session with an LMS, in either edition. */
export class Lms {
  readonly #api: LmsApi;
  readonly #edition: Edition;
  /** What the LMS has taken and committed, which need not be sent again. */
  #saved: Values = {};

  constructor(api: LmsApi, edition: Edition) {
    this.#api = api;
    this.#edition = edition;
  }

  /** After a reload the session is open already, and refuses to be opened but can be read. */
  open(): boolean {
    const { success } = DIALECTS[this.#edition];
    return this.#call('initialize', '') === 'true' || this.get(success) !== '';
  }

  get(element: string): string {
    return this.#call('get', element);
  }

  /** The next `save` commits it. */
  set(element: string, value: string): boolean {
    return this.#call('set', element, value) === 'true';
  }

  /** Sets and commits. False when the LMS refused any of it. */
  save(values: Values): boolean {
    const changes = Object.entries(values).filter(([name, value]) => this.#saved[name] !== value);
    if (changes.length === 0) return true;

    const results = changes.map(([name, value]) => this.set(name, value));
    const saved = this.#call('commit', '') === 'true' && !results.includes(false);
    this.#saved = saved ? { ...this.#saved, ...values } : {};
    return saved;
  }

  finish(): void {
    this.#call('finish', '');
  }

  /** The standard asks for strings, but some systems answer with booleans and numbers, or throw. */
  #call(call: Call, ...values: string[]): string {
    try {
      const result = this.#api[DIALECTS[this.#edition].calls[call]]?.(...values);
      return ['string', 'number', 'boolean'].includes(typeof result) ? String(result) : '';
    } catch {
      return '';
    }
  }
}
