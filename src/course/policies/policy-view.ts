// What the policy lab shows. It is plain data, and the page puts it into words.

import type { Direction } from '../../cluster/policy/rules.ts';
import type { MessageKey } from '../messages/keys.ts';
import type { MessageValues } from '../messages/translate.ts';

export interface Sentence {
  readonly key: Extract<MessageKey, `policy.${string}`>;
  readonly values?: MessageValues;
}

/** The first and the last, counted from 1. */
export type Lines = readonly [number, number];

/** A rule that allowed or missed a connection, or a policy that has no rules. */
export interface Finding {
  readonly kind: 'allows' | 'misses' | 'isolates';
  readonly lines: Lines;
  readonly title: Sentence;
  readonly reasons: readonly Sentence[];
}

/** What the policies of one end of a connection say. With no findings, none isolates it. */
export interface Side {
  readonly direction: Direction;
  readonly pod: string;
  readonly passes: boolean;
  readonly findings: readonly Finding[];
}

export interface Cell {
  readonly outcome: 'self' | 'open' | 'allowed' | Direction;
  readonly sides: readonly Side[];
}

export interface Column {
  /** Such as `db:5432`, `dns` or `outside`. */
  readonly id: string;
  readonly name: string;
  readonly port: string;
}

export interface Row {
  /** The Pod's name, after its namespace and a slash unless that is `default`. */
  readonly id: string;
  readonly labels: readonly string[];
  readonly cells: readonly Cell[];
}

export interface Matrix {
  readonly columns: readonly Column[];
  readonly rows: readonly Row[];
  /** Which Pods each policy selects, and what labels the namespaces have. */
  readonly facts: readonly Sentence[];
}

export interface PolicyProblem {
  readonly line: number;
  /** kubectl's words, or ours. */
  readonly message: string | Sentence;
}

export interface PolicyView {
  /** Left out while there is a problem. */
  readonly matrix?: Matrix;
  readonly problems: readonly PolicyProblem[];
  readonly labelProblems: readonly Sentence[];
}
