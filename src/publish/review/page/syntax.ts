// The parser stops at its first error. This blanks out what it stopped at, and parses again.

import type { Root } from 'mdast';
import { syntaxTreeOf } from '../../../course/outline/read-outline.ts';

export interface Finding {
  readonly line: number;
  readonly cause: string;
}

export interface Recovery {
  readonly findings: readonly Finding[];
  /** As long as the original, with spaces in place of what did not parse. */
  readonly text: string;
  /** Missing if nothing could be made of the page. */
  readonly tree?: Root;
}

interface ParseError extends Error {
  readonly line?: number;
  readonly column?: number;
  readonly ruleId?: string;
}

interface Repair extends Finding {
  readonly start: number;
  readonly end: number;
  /** An earlier repair may have brought it about. */
  readonly isDoubtful?: boolean;
}

const MOST_REPAIRS = 30;
const OPEN_TAG = /closing tag for `<([^`]*)>` \((\d+):(\d+)-(\d+):(\d+)\)/;
const UNCLOSED_QUOTE = /^[^"]*(?:"[^"]*"[^"]*)*="[^"]*>\s*$/;
const AS_TEXT = 'To show < or { as text, put it in backticks or write a backslash before it.';

export function blanked(text: string, start = 0, end = text.length): string {
  return text.slice(0, start) + text.slice(start, end).replace(/[^\n]/g, ' ') + text.slice(end);
}

function offsetOf(text: string, line: number, column = 1): number {
  const before = text.split('\n').slice(0, line - 1);
  return before.reduce((sum, { length }) => sum + length + 1, column - 1);
}

function isLeftOpen(text: string, name: string): boolean {
  const tags = [...text.matchAll(/<(\/?)([\w.:-]*)(?:\s(?:=>|[^<>])*)?>/g)].filter(
    ([tag, , its]) => its === name && !tag.endsWith('/>'),
  );
  return tags.filter(([, slash]) => slash).length * 2 < tags.length;
}

function repairTag(text: string, original: string, error: ParseError): Repair {
  const [, name, ...numbers] = OPEN_TAG.exec(error.message) ?? [];
  const isStray = error.message.startsWith('Unexpected') && !isLeftOpen(text, name ?? '');
  if (name === undefined || isStray) {
    const { line = 1, column } = error;
    const start = text.lastIndexOf('<', offsetOf(text, line, column));
    const end = text.indexOf('>', start) + 1;
    const cause = `${text.slice(start, end)} closes no tag that is open here.`;
    return { line, cause, start, end, isDoubtful: true };
  }

  const [line = 1, column, lastLine = 1, lastColumn] = numbers.map(Number);
  const isUnclosed = isLeftOpen(original, name);
  const cause = isUnclosed
    ? `<${name}> has no closing tag. Add </${name}>, or end the tag with />.`
    : `<${name}> and its closing tag must be in one paragraph, or each on a line of its own.`;
  return {
    line,
    cause: /^[a-z]/.test(name) ? `${cause} ${AS_TEXT}` : cause,
    start: offsetOf(text, line, column),
    end: offsetOf(text, lastLine, lastColumn),
    isDoubtful: !isUnclosed,
  };
}

function repairLine(text: string, { line = 1, message }: ParseError): Repair {
  const lines = text.split('\n');
  const wholeLine = (number: number, cause: string): Repair => {
    const start = offsetOf(text, number);
    return { line: number, cause, start, end: start + (lines[number - 1]?.length ?? 0) };
  };

  // The parser takes all that follows a lone quote for its value, and fails much later.
  const lone = lines.slice(0, line).findLastIndex((one) => UNCLOSED_QUOTE.test(one));
  if (lone >= 0 && message.includes('attribute')) {
    return wholeLine(lone + 1, 'a value in this tag has no closing quote.');
  }
  if (message.includes('import/exports')) {
    const at = offsetOf(text, line);
    const start = text.slice(0, at).search(/(?:[^\n]*\S[^\n]*\n)*$/);
    const end = `${text}\n\n`.indexOf('\n\n', at);
    const cause = 'this import or export does not parse. Leave a blank line after it.';
    return { line, cause, start, end };
  }
  const sentence = message
    .replace('with acorn', 'in braces')
    .replace(/, expected (?!a corr)[^(]*/, ' ');
  const isInProse = /before name|expression/.test(message) && !message.includes('(note:');
  return wholeLine(line, `${sentence.trim()}.${isInProse ? ` ${AS_TEXT}` : ''}`);
}

export function recover(original: string): Recovery {
  const findings: Finding[] = [];
  let text = original;
  for (let repairs = 0; repairs < MOST_REPAIRS; repairs += 1) {
    try {
      return { findings, text, tree: syntaxTreeOf(text) };
    } catch (thrown) {
      const error = thrown as ParseError;
      const isAboutTags = ['end-tag-mismatch', 'unexpected-closing-slash'].includes(
        error.ruleId ?? '',
      );
      const { line, cause, start, end, isDoubtful } = isAboutTags
        ? repairTag(text, original, error)
        : repairLine(text, error);
      if (repairs === 0 || !isDoubtful) findings.push({ line, cause });
      const repaired = blanked(text, start, end);
      if (repaired === text) break;
      text = repaired;
    }
  }
  return { findings, text };
}
