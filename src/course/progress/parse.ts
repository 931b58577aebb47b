// Checked by hand because this runs on every chapter, where a schema library would be most of
// the JavaScript.

import { isRecord } from '../../cluster/json.ts';
import { parseStoredJson } from '../work/stored-json.ts';
import { isWork } from '../work/work.ts';
import { migrate } from './migrate.ts';
import { PROGRESS_VERSION, SECTIONS, type Progress, type Section } from './progress.ts';

/** Browsers store less than this, so a larger file is not an export. */
export const MAX_EXPORT_BYTES = 20_000_000;

type Check = (value: unknown) => boolean;

export function isTime(value: unknown): boolean {
  // A change is dated after the one before it, so the last year is left free.
  return typeof value === 'string' && /^(?!9999)\d{4}-/.test(value) && Date.parse(value) > 0;
}

function isAttemptList(value: unknown): boolean {
  if (!Array.isArray(value)) return false;
  return value.every((one) => isRecord(one) && typeof one.choice === 'string' && isTime(one.at));
}

const VALUE_CHECKS: Record<Section, Check> = {
  answers: isAttemptList,
  reviews: isAttemptList,
  notes: (value) => typeof value === 'string',
  ticks: (value) => typeof value === 'boolean',
  labs: isWork,
};

function isEntry(entry: unknown, isValue: Check): boolean {
  const isVersion: Check = (one) =>
    isRecord(one) && isTime(one.at) && isValue(one.value) && typeof (one.round ?? '') === 'string';
  if (!isRecord(entry)) return false;
  const { earlier = [] } = entry;
  return isVersion(entry) && Array.isArray(earlier) && earlier.every(isVersion);
}

function isSection(section: unknown, isValue: Check): boolean {
  return isRecord(section) && Object.values(section).every((entry) => isEntry(entry, isValue));
}

/** Reads a stored record or an export, of this release or any earlier one. */
export function parseProgress(text: string): Progress | 'damaged' | 'newer' {
  const stored = parseStoredJson(text);
  if (!isRecord(stored)) return 'damaged';
  if (typeof stored.version === 'number' && stored.version > PROGRESS_VERSION) return 'newer';

  const data = migrate(stored);
  const whole = SECTIONS.every((name) => isSection(data[name], VALUE_CHECKS[name]));
  return data.version === PROGRESS_VERSION && whole ? (data as Progress) : 'damaged';
}
