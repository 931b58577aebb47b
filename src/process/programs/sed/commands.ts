import type { Regex } from '../regex/regex.ts';
import type { Replacement } from './replacement.ts';

/** An empty pattern stands for the one that was used last. */
export type Pattern = Regex | 'last';

export type Address =
  | { readonly kind: 'line'; readonly number: number }
  | { readonly kind: 'last-line' }
  | { readonly kind: 'match'; readonly pattern: Pattern }
  /** `FIRST~STEP` */
  | { readonly kind: 'step'; readonly first: number; readonly step: number };

/** `+N` and `~N` can only end a range. */
export type RangeEnd = Address | { readonly kind: '+' | '~'; readonly number: number };

export interface Selection {
  readonly from?: Address;
  readonly to?: RangeEnd;
  readonly isNegated: boolean;
}

export interface Substitution {
  readonly name: 's';
  readonly pattern: Pattern;
  readonly replacement: Replacement;
  /** The numbers of the first and last match to replace. */
  readonly matches: readonly [number, number];
  readonly prints: boolean;
  readonly path: string | undefined;
}

export const PLAIN_COMMANDS = [
  '=',
  'd',
  'D',
  'F',
  'g',
  'G',
  'h',
  'H',
  'n',
  'N',
  'p',
  'P',
  'x',
  'z',
] as const;

export type Action =
  | Substitution
  | { readonly name: (typeof PLAIN_COMMANDS)[number] | '{' | '}' }
  | { readonly name: 'a' | 'i' | 'c'; readonly text: string }
  | { readonly name: ':' | 'b' | 't' | 'T'; readonly label: string }
  | { readonly name: 'r' | 'w' | 'W'; readonly path: string }
  | { readonly name: 'q' | 'Q' | 'l'; readonly number: number | undefined }
  | { readonly name: 'y'; readonly table: ReadonlyMap<string, string> };

export interface Command extends Selection {
  readonly action: Action;
  /** The index of the command that a branch goes to, or of the `}` that closes a `{`. */
  target: number;
}
