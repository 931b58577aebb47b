// rewrite ttl [exact|prefix|suffix|substring|regex] NAME SECONDS

import { normalName } from '../../../names.ts';
import type { Setup } from '../../plugin.ts';
import { parseInteger } from '../../syntax/values.ts';
import { compilePattern } from './pattern.ts';
import { MATCH_TYPES, matchesText, type RecordEdit, type Rule } from './rule.ts';

const MAX_TTL = 2 ** 31 - 1;

function readTest(setup: Setup, matchType: string, source: string): (name: string) => boolean {
  const { cursor } = setup;
  if (!MATCH_TYPES.includes(matchType)) {
    const text = 'ttl rule supports only exact, prefix, suffix, substring, and regex name matching';
    throw cursor.bareError(text, 'bad-value', { word: matchType });
  }
  if (matchType !== 'regex') return (name) => matchesText(matchType, name, normalName(source));
  const pattern = compilePattern(setup, source);
  if (pattern) return (name) => pattern.matcher(name).find();
  throw cursor.bareError(`invalid regex pattern in a ttl rule: ${source}`, 'bad-value', {
    word: source,
  });
}

export function readTtlRule(setup: Setup, words: readonly string[]): Rule {
  const { cursor } = setup;
  if (words.length < 2) {
    throw cursor.bareError(`too few (${words.length}) arguments for a ttl rule`, 'argument-count');
  }
  const [matchType = '', source = '', last = ''] = words.length === 2 ? ['exact', ...words] : words;
  const seconds = words.length > 3 ? '' : last;
  const ttl = parseInteger(seconds) ?? -1;
  if (ttl < 0 || ttl > MAX_TTL) throw cursor.bareError(`invalid TTL '${seconds}' for a ttl rule`);

  const matches = readTest(setup, matchType.toLowerCase(), source);
  const setTtl: RecordEdit = (record) => ({ ...record, ttl });
  return (question) => (matches(question.name) ? { question, edits: [setTtl] } : undefined);
}
