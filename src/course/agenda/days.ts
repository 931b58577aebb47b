// Divides what is to be taught into days, and gives each item its time of day.

import type { ListedIncident } from '../challenges/read-incident.ts';
import { totalOf, type Duration, type Lesson } from './lesson.ts';
import type { DayShape } from './read-agendas.ts';

export type Item = Duration &
  (
    | { readonly kind: 'lesson'; readonly lesson: Lesson }
    | { readonly kind: 'incident'; readonly incident: ListedIncident }
    | { readonly kind: 'welcome' | 'exam' | 'wrapUp' | 'break' | 'lunch' }
  );

/** Times of day are in minutes after midnight. */
export type Slot = Item & { readonly start: number };

export interface Day {
  readonly slots: readonly Slot[];
  readonly end: number;
  /** Below zero, the day runs over. */
  readonly spare: number;
}

export function fitsInDay(items: readonly Item[], { minutes, breaks }: DayShape): boolean {
  const resting = breaks.reduce((sum, one) => sum + one.minutes, 0);
  return totalOf(items).minutes + resting <= minutes;
}

/** Fills each day in turn. The last that is allowed takes all that is left. */
export function intoDays(items: readonly Item[], shape: DayShape, most = Infinity): Item[][] {
  const days: Item[][] = [];
  for (const item of items) {
    const today = days.at(-1);
    if (today && (days.length === most || fitsInDay([...today, item], shape))) today.push(item);
    else days.push([item]);
  }
  return days;
}

/** Takes as few days as `intoDays`, but makes the longest of them as short as it can. */
export function intoEvenDays(items: readonly Item[], shape: DayShape): Item[][] {
  let days = intoDays(items, shape);
  for (let { minutes } = shape; minutes > 0; minutes -= 1) {
    const shorter = intoDays(items, { ...shape, minutes });
    if (shorter.length > days.length) break;
    days = shorter;
  }
  return days;
}

/** A break never interrupts an item. It takes the gap that is nearest to its time. */
export function timeDay(items: readonly Item[], shape: DayShape): Day {
  const slots: Slot[] = [];
  let now = shape.start;
  const add = (item: Item): void => {
    slots.push({ ...item, start: now });
    now += item.minutes;
  };

  const breaks = shape.breaks.toSorted((left, right) => left.around - right.around);
  for (const item of items) {
    const [next] = breaks;
    if (next && slots.length > 0 && now + item.minutes / 2 > next.around) {
      breaks.shift();
      add({ kind: next.lunch ? 'lunch' : 'break', minutes: next.minutes, isEstimate: false });
    }
    add(item);
  }
  return { slots, end: now, spare: shape.start + shape.minutes - now };
}
