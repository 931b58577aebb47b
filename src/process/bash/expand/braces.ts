// Brace expansion works on a word's text, before anything else is expanded.

import { LimitError } from '../../errors.ts';
import { SHELL_LIMITS, WORK_COSTS } from '../../limits.ts';
import type { Process } from '../../process.ts';

/** What hides a brace or a comma, and those themselves. */
const TOKEN = /\\.|'[^']*'|"(?:\\.|[^"\\])*"|`[^`]*`|\$[({]|[(){},]/gs;
const SEQUENCE = /^(?:([-+]?\d+)\.\.([-+]?\d+)|([A-Za-z])\.\.([A-Za-z]))(?:\.\.([-+]?\d+))?$/;

function checkCount(count: number): void {
  const limit = SHELL_LIMITS.words;
  if (!(count <= limit)) throw new LimitError('this brace expansion', limit, 'words');
}

function sequenceIn(text: string): string[] | undefined {
  const [matched, from = '', to = '', fromLetter, toLetter, step] = SEQUENCE.exec(text) ?? [];
  if (!matched) return undefined;
  const first = fromLetter?.charCodeAt(0) ?? Number(from);
  const last = toLetter?.charCodeAt(0) ?? Number(to);
  const stride = (Math.abs(Number(step ?? 1)) || 1) * (last < first ? -1 : 1);
  const length = Math.floor((last - first) / stride) + 1;
  checkCount(length);
  const isPadded = [from, to].some((bound) => /^-?0\d/.test(bound));
  const width = isPadded ? Math.max(from.length, to.length) : 0;
  return Array.from({ length }, (_, index) => {
    const value = first + index * stride;
    if (fromLetter) return String.fromCharCode(value).replace(/[\\`]/, '\\$&');
    return value < 0
      ? `-${String(-value).padStart(width - 1, '0')}`
      : String(value).padStart(width, '0');
  });
}

interface Group {
  readonly start: number;
  readonly end: number;
  readonly choices: readonly string[];
}

/** The leftmost braces that hold a list or a sequence. */
function firstGroup(text: string): Group | undefined {
  const open: { opener: string; cuts: number[] }[] = [];
  let found: Group | undefined;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const inner = open.at(-1);
    if (/^\$?[({]$/.test(token)) open.push({ opener: token, cuts: [index] });
    if (token === ',') inner?.cuts.push(index);
    if (!inner || token !== (inner.opener.endsWith('{') ? '}' : ')')) continue;
    open.pop();
    const { opener, cuts } = inner;
    const [start = 0] = cuts;
    const isHidden = opener !== '{' || open.some((outer) => outer.opener !== '{');
    if (isHidden || (found && found.start < start)) continue;
    const items = cuts.map((cut, at) => text.slice(cut + 1, cuts[at + 1] ?? index));
    const choices = items.length > 1 ? items : sequenceIn(items.join(''));
    if (choices) found = { start, end: index + 1, choices };
  }
  return found;
}

export function expandBraces(process: Process, text: string): string[] {
  const words: string[] = [];
  const pending = [text];
  for (let word = pending.pop(); word !== undefined; word = pending.pop()) {
    // Each pair of braces is read again, with all that is inside it.
    process.spend(WORK_COSTS.item + word.split('{').length * word.length * WORK_COSTS.character);
    const group = firstGroup(word);
    if (!group) words.push(word);
    const [before, after] = [word.slice(0, group?.start), word.slice(group?.end)];
    for (const choice of group?.choices.toReversed() ?? []) pending.push(before + choice + after);
    checkCount(words.length + pending.length);
  }
  return words;
}
