import { isActionList, type Action } from '../session/action.ts';
import { parseStoredJson } from '../session/stored-json.ts';

export const PROGRESS_VERSION = 1;
/** Browsers store less than this, so a larger file is not an export. */
export const MAX_EXPORT_BYTES = 20_000_000;

export interface Attempt {
  /** The id of the option chosen. */
  readonly choice: string;
  readonly at: string;
}

/** What each section keeps under an id. Ids never depend on wording or language. */
export interface Sections {
  /** Every try at a question, oldest first. */
  answers: readonly Attempt[];
  /** Tries at a question when it came back for review. They do not change a quiz's score. */
  reviews: readonly Attempt[];
  /** What the reader wrote. */
  notes: string;
  /** Ticked items of a checklist. */
  ticks: boolean;
  labs: readonly Action[];
}

export type Section = keyof Sections;
export type AttemptSection = 'answers' | 'reviews';

export interface Entry<Value> {
  readonly value: Value;
  /** When it last changed, in ISO 8601. */
  readonly at: string;
}

export type Entries<Name extends Section> = Readonly<Record<string, Entry<Sections[Name]>>>;

export type Progress = { readonly version: typeof PROGRESS_VERSION } & {
  readonly [Name in Section]: Entries<Name>;
};

export const EMPTY_PROGRESS: Progress = {
  version: PROGRESS_VERSION,
  answers: {},
  reviews: {},
  notes: {},
  ticks: {},
  labs: {},
};

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isTime(value: unknown): boolean {
  return typeof value === 'string' && /^\d{4}-/.test(value) && Date.parse(value) > 0;
}

function isAttemptList(value: unknown): boolean {
  if (!Array.isArray(value)) return false;
  return value.every((one) => isRecord(one) && typeof one.choice === 'string' && isTime(one.at));
}

// Checked by hand because this runs on every chapter, where a schema library would be most of
// the JavaScript.
const VALUE_CHECKS: Record<Section, (value: unknown) => boolean> = {
  answers: isAttemptList,
  reviews: isAttemptList,
  notes: (value) => typeof value === 'string',
  ticks: (value) => typeof value === 'boolean',
  labs: isActionList,
};

export const SECTIONS = Object.keys(VALUE_CHECKS) as Section[];

function isSection(section: unknown, isValue: (value: unknown) => boolean): boolean {
  if (!isRecord(section)) return false;
  return Object.values(section).every(
    (entry) => isRecord(entry) && isTime(entry.at) && isValue(entry.value),
  );
}

export function parseProgress(text: string): Progress | 'damaged' | 'newer' {
  const data = parseStoredJson(text);
  if (!isRecord(data)) return 'damaged';
  if (typeof data.version === 'number' && data.version > PROGRESS_VERSION) return 'newer';

  const whole = SECTIONS.every((name) => isSection(data[name], VALUE_CHECKS[name]));
  return data.version === PROGRESS_VERSION && whole ? (data as Progress) : 'damaged';
}

export function valueIn<Name extends Section>(
  progress: Progress,
  section: Name,
  id: string,
): Sections[Name] | undefined {
  const entries = progress[section] as Entries<Name>;
  return Object.hasOwn(entries, id) ? entries[id]?.value : undefined;
}

export function withEntry<Name extends Section>(
  progress: Progress,
  section: Name,
  id: string,
  entry: Entry<Sections[Name]>,
): Progress {
  return { ...progress, [section]: { ...progress[section], [id]: entry } };
}

export function withAttempt(
  progress: Progress,
  section: AttemptSection,
  id: string,
  attempt: Attempt,
): Progress {
  const value = [...(valueIn(progress, section, id) ?? []), attempt];
  return withEntry(progress, section, id, { value, at: attempt.at });
}

/** Orders things from the earliest to the latest. */
export function byTime(left: { readonly at: string }, right: { readonly at: string }): number {
  return Date.parse(left.at) - Date.parse(right.at);
}
