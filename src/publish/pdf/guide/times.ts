import type { Duration } from '../../../course/agenda/lesson.ts';

/** Minutes as hours and minutes, such as `9:05`. */
export function clockTime(minutes: number): string {
  return `${Math.floor(minutes / 60) % 24}:${String(minutes % 60).padStart(2, '0')}`;
}

export function minutesText({ minutes, isEstimate }: Duration): string {
  return isEstimate ? `≈${minutes}` : String(minutes);
}
