import type { Wait } from './task.ts';

interface Entry<Waiter> {
  readonly waiter: Waiter;
  readonly wait: Wait;
  readonly listener: () => void;
}

/** A condition that fails is left for its own process to ask again, and to fail there. */
function holds(condition: () => boolean): boolean {
  try {
    return condition();
  } catch {
    return true;
  }
}

/** Keeps those who wait, and hands each one back when its wait is over. */
export class WaitingRoom<Waiter> {
  readonly #onReleased: (waiter: Waiter) => void;
  readonly #entries = new Map<Waiter, Entry<Waiter>>();
  /** Those with a fixed deadline. The next to wake is the last. */
  readonly #alarms: { readonly time: number; readonly waiter: Waiter }[] = [];
  /** Those who must be asked: they have a condition, or a deadline that moves. */
  readonly #polled = new Set<Entry<Waiter>>();

  constructor(onReleased: (waiter: Waiter) => void) {
    this.#onReleased = onReleased;
  }

  get nextDeadline(): number {
    let next = this.#alarms.at(-1)?.time ?? Infinity;
    for (const { wait } of this.#polled) {
      if (typeof wait.deadline === 'function') next = Math.min(next, wait.deadline());
    }
    return next;
  }

  admit(waiter: Waiter, wait: Wait): void {
    const { on = [], deadline, until } = wait;
    const entry = { waiter, wait, listener: () => this.release(waiter) };
    this.#entries.set(waiter, entry);
    for (const { listeners } of on) listeners.add(entry.listener);
    if (until ?? typeof deadline === 'function') this.#polled.add(entry);
    if (typeof deadline !== 'number') return;
    const place = this.#alarms.findLastIndex(({ time }) => time > deadline) + 1;
    this.#alarms.splice(place, 0, { time: deadline, waiter });
  }

  release(waiter: Waiter): void {
    const entry = this.#entries.get(waiter);
    if (!entry) return;
    const { on = [], deadline } = entry.wait;
    this.#entries.delete(waiter);
    this.#polled.delete(entry);
    for (const { listeners } of on) listeners.delete(entry.listener);
    if (typeof deadline === 'number') {
      const place = this.#alarms.findLastIndex((alarm) => alarm.waiter === waiter);
      this.#alarms.splice(place, 1);
    }
    this.#onReleased(waiter);
  }

  releaseSatisfied(): void {
    for (const { waiter, wait } of this.#polled) {
      if (wait.until && holds(wait.until)) this.release(waiter);
    }
  }

  releaseDue(now: number): void {
    for (let next = this.#alarms.at(-1); next && next.time <= now; next = this.#alarms.at(-1)) {
      this.release(next.waiter);
    }
    for (const { waiter, wait } of this.#polled) {
      if (typeof wait.deadline === 'function' && wait.deadline() <= now) this.release(waiter);
    }
  }
}
