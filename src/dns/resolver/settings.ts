import type { LineNote } from '../note.ts';

export const LIBCS = ['glibc', 'musl'] as const;

export type Libc = (typeof LIBCS)[number];

/** Why a line or a word does not do what it seems to. The facts follow each reason. */
export const CONF_REASONS = [
  'unknown-keyword', // word
  'misspelt-keyword', // word, keyword
  'indented', // keyword
  'wide-space', // code
  'byte-order-mark',
  'carriage-return', // word
  'no-value', // keyword
  'line-too-long', // limit
  'bad-nameserver', // word
  'extra-nameserver', // word, limit
  'no-nameserver', // address
  'extra-words', // words
  'comment-is-domain', // words
  'search-replaced', // by
  'search-over-limit', // limit
  'unknown-option', // word
  'option-not-modelled', // word
  'option-not-a-number', // word, value
  'option-capped', // word, limit
  'option-overridden', // word, by
] as const;

export type ConfNote = LineNote<(typeof CONF_REASONS)[number]>;

/** What a C library makes of a resolv.conf. */
export interface ResolverSettings {
  readonly libc: Libc;
  readonly nameservers: readonly string[];
  readonly search: readonly string[];
  readonly ndots: number;
  /** In seconds. */
  readonly timeout: number;
  readonly attempts: number;
  /** The options with no value that are in force, such as `use-vc`. musl has none. */
  readonly switches: readonly string[];
  /** In the order of their lines. */
  readonly notes: readonly ConfNote[];
}
