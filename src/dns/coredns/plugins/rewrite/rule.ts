import type { DnsRecord, Question } from '../../../message.ts';

export type RecordEdit = (record: DnsRecord) => DnsRecord;

export interface Rewriting {
  readonly question: Question;
  /** What to do to each record of the reply. With none, the reply goes back as it came. */
  readonly edits: readonly RecordEdit[];
}

/** Gives nothing for a question that it does not match. Names come to it in lower case. */
export type Rule = (question: Question) => Rewriting | undefined;

export const MATCH_TYPES = ['exact', 'prefix', 'suffix', 'substring', 'regex'];

/** For every type of match but `regex`. */
export function matchesText(matchType: string, name: string, text: string): boolean {
  if (matchType === 'prefix') return name.startsWith(text);
  if (matchType === 'suffix') return name.endsWith(text);
  return matchType === 'substring' ? name.includes(text) : name === text;
}
