import { expect, test } from 'vitest';
import { printingDate } from './edition.ts';

test('SOURCE_DATE_EPOCH sets the date, and anything but seconds is refused', () => {
  expect(printingDate('86400').toISOString()).toBe('1970-01-02T00:00:00.000Z');
  expect(() => printingDate('2026-01-01')).toThrow(/SOURCE_DATE_EPOCH .* "2026-01-01"/);
});
