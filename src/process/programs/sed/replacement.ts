// The right-hand side of `s`.

import { joinWithinLimit } from '../../streams.ts';
import { inCase } from '../letter-case.ts';
import type { Match } from '../regex/regex.ts';
import { Scanner } from '../scanner.ts';
import { readCharacter } from './escapes.ts';

/** Text, the number of a group, or one of `\U`, `\L`, `\E`, `\u` and `\l`. */
type Part = string | number | { readonly caseChange: string };

export type Replacement = readonly Part[];

function readPart(scanner: Scanner): Part {
  if (scanner.skip('&')) return 0;
  if (!scanner.skip('\\')) return scanner.take(/[^\\&]+/y) ?? '';
  const digit = scanner.take(/\d/y);
  if (digit) return Number(digit);
  const caseChange = scanner.take(/[ULEul]/y);
  return caseChange ? { caseChange } : (readCharacter(scanner) ?? scanner.take(/./suy) ?? '\\');
}

export function parseReplacement(source: string): Replacement {
  const scanner = new Scanner(source);
  const parts: Part[] = [];
  while (!scanner.atEnd) parts.push(readPart(scanner));
  return parts;
}

function changed(text: string, change: string): string {
  if (change === 'U' || change === 'u') return inCase(text, 'upper');
  return change === 'L' || change === 'l' ? inCase(text, 'lower') : text;
}

export function expand(replacement: Replacement, match: Match): string {
  let [result, lasting, once] = ['', 'E', ''];
  for (const part of replacement) {
    if (typeof part === 'object') {
      if ('ul'.includes(part.caseChange)) once = part.caseChange;
      else lasting = part.caseChange;
      continue;
    }
    let text = changed(typeof part === 'string' ? part : (match.group(part) ?? ''), lasting);
    if (once && text) {
      text = text.replace(/./su, (first) => changed(first, once));
      once = '';
    }
    result = joinWithinLimit(result, text, 'a line');
  }
  return result;
}
