// The shell's patterns. They are matched by keeping a set of positions, so none can be slow.

import { WORK_COSTS } from './limits.ts';
import type { Process } from './process.ts';

const ANY_RUN = '*';

type Token = typeof ANY_RUN | ((character: string) => boolean);

const TOKEN = /\\.|\[[!^]?\]?(?:\[:\w+:\]|\\.|[^\]])*\]|./gsu;
const MEMBER = /\[:(\w+):\]|(?:\\(.)|(.))(?:-(?:\\(.)|(.)))?/gsu;
const CLASSES = new Map(
  Object.entries({
    alpha: /\p{L}/u,
    digit: /\d/,
    alnum: /[\p{L}\d]/u,
    upper: /\p{Lu}/u,
    lower: /\p{Ll}/u,
    space: /\s/,
    blank: /[ \t]/,
    punct: /[!-/:-@[-`{-~]/,
    xdigit: /[\dA-Fa-f]/,
    word: /\w/,
    cntrl: /\p{Cc}/u,
    print: /\P{Cc}/u,
    graph: /[^\p{Cc} ]/u,
  }),
);
/** Steps for trying one token at one place. */
const TRY_COST = WORK_COSTS.character * 5;

function bracket(source: string): Token {
  const isNegated = /^[!^]/.test(source);
  const tests = Array.from(source.slice(Number(isNegated)).matchAll(MEMBER), (member) => {
    const low = member[2] ?? member[3] ?? '';
    const high = member[4] ?? member[5] ?? low;
    const name = member[1];
    if (name !== undefined) return (one: string) => CLASSES.get(name)?.test(one) ?? false;
    return (one: string) => one >= low && one <= high;
  });
  return (character) => tests.some((test) => test(character)) !== isNegated;
}

function tokensIn(source: string): Token[] {
  if (source === '*') return [ANY_RUN];
  if (source === '?') return [() => true];
  const isEmptyBracket = /^\[[!^]?\]$/.test(source);
  if (/^\[./s.test(source) && !isEmptyBracket) return [bracket(source.slice(1, -1))];
  const literal = source.replace(/^\\(?=.)/s, '');
  return Array.from(literal, (wanted) => (character: string) => character === wanted);
}

export function hasWildcard(pattern: string): boolean {
  const active = pattern.replace(/\\./gs, '_');
  return (
    /[*?]/.test(active) || (active.includes('[') && active.indexOf('[') < active.lastIndexOf(']'))
  );
}

export class Pattern {
  readonly #tokens: readonly Token[];
  readonly #process: Process;

  /** @param isBackwards For text that is given with its last character first. */
  constructor(process: Process, source: string, isBackwards = false) {
    // Looking for the end of each unclosed bracket reads the rest of the pattern.
    process.spend(source.split('[').length * source.length * WORK_COSTS.character);
    const tokens = (source.match(TOKEN) ?? []).flatMap(tokensIn);
    this.#tokens = isBackwards ? tokens.reverse() : tokens;
    this.#process = process;
  }

  matches(text: string): boolean {
    const characters = Array.from(text);
    return this.endsFrom(characters, 0).at(-1) === characters.length;
  }

  /** Where a match that starts at `start` can end, in ascending order. */
  endsFrom(characters: readonly string[], start: number): number[] {
    let ends = [start];
    for (const token of this.#tokens) {
      const [first] = ends;
      if (first === undefined) break;
      if (token === ANY_RUN) {
        ends = Array.from({ length: characters.length - first + 1 }, (_, more) => first + more);
      } else {
        ends = ends.filter((at) => at < characters.length && token(characters[at] ?? ''));
        ends = ends.map((at) => at + 1);
      }
      this.#process.spend((ends.length + 1) * TRY_COST);
    }
    return ends;
  }
}
