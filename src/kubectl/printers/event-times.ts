import type { Event } from '../../cluster/objects.ts';
import { formatAge } from './age.ts';

export function firstSeen(event: Event): string | null {
  return event.firstTimestamp ?? event.eventTime;
}

export function lastSeen(event: Event): string | null {
  return event.lastTimestamp ?? firstSeen(event);
}

/** As in `5s (x3 over 2m)`. */
export function eventInterval(event: Event, now: number): string {
  const first = formatAge(firstSeen(event), now);
  const { count = 1 } = event;
  return count > 1 ? `${formatAge(lastSeen(event), now)} (x${count} over ${first})` : first;
}

export function sortEvents(
  events: readonly Event[],
  timeOf: (event: Event) => string | null,
): Event[] {
  const time = (event: Event): number => Date.parse(timeOf(event) ?? '') || 0;
  return events.toSorted((left, right) => time(left) - time(right));
}
