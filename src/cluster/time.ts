export const SECOND = 1000;

/** The virtual time at which every cluster starts. */
export const START_TIME = Date.UTC(2026, 0, 5, 9);

/** Virtual time, in milliseconds since 1970. Only the control loop moves it. */
export interface Clock {
  now: number;
}

// Thousands of objects share a handful of times, so both conversions remember their latest answers.
const REMEMBERED = 16;
const texts = new Map<number, string>();
let lastRead = { text: '1970-01-01T00:00:00Z', time: 0 };

/** A time as the API prints it: RFC 3339, in whole seconds. */
export function timestamp(time: number): string {
  const seconds = Math.floor(time / SECOND);
  let text = texts.get(seconds);
  if (text === undefined) {
    text = new Date(seconds * SECOND).toISOString().replace('.000', '');
    if (texts.size === REMEMBERED) texts.clear();
    texts.set(seconds, text);
  }
  return text;
}

export function timeOf(text: string): number {
  if (text !== lastRead.text) lastRead = { text, time: Date.parse(text) };
  return lastRead.time;
}
