// Turns POSIX regular expressions, with GNU's additions, into RE2's syntax.

import { notModelled } from '../../errors.ts';
import { Scanner } from '../scanner.ts';

export interface Dialect {
  readonly program: 'sed' | 'awk';
  readonly isExtended: boolean;
  /** After a backslash, reads an escape that stands for one character, such as `\t`. */
  readonly readCharacter: (scanner: Scanner) => string | undefined;
}

/** Its message is in the C library's words. */
export class PatternError extends Error {}

interface Piece {
  source: string;
  /** It has a repetition operator already. */
  isRepeated?: boolean;
  isAnchor?: boolean;
  /** Whatever it matches starts and ends with a character of a word. */
  isWord?: boolean;
}

const SPACE = '\\t-\\r \\x{3000}';
const WORD = '\\pL\\p{Nd}_';
const CLASSES = new Map(
  Object.entries({
    alpha: '\\pL',
    digit: '0-9',
    alnum: '\\pL0-9',
    upper: '\\p{Lu}',
    lower: '\\p{Ll}',
    space: SPACE,
    blank: ' \\t\\x{3000}',
    punct: '[:punct:]\\pP\\pS',
    xdigit: '[:xdigit:]',
    cntrl: '\\p{Cc}',
    print: '\\P{Cc}',
    graph: '\\pL\\pM\\pN\\pP\\pS',
  }),
);
const SHORTHANDS = new Map<string, Piece>(
  Object.entries({
    w: { source: `[${WORD}]`, isWord: true },
    W: { source: `[^${WORD}]` },
    s: { source: `[${SPACE}]` },
    S: { source: `[^${SPACE}]` },
    b: { source: '\\b', isAnchor: true },
    B: { source: '\\B', isAnchor: true },
    '<': { source: '\\<', isAnchor: true },
    '>': { source: '\\>', isAnchor: true },
    '`': { source: '\\A', isAnchor: true },
    "'": { source: '\\z', isAnchor: true },
  }),
);
const OPERATORS = {
  basic: { open: '\\(', close: '\\)', or: '\\|', repeat: /\*|\\[+?]|\\\{\d*,?\d*\\\}/y },
  extended: { open: '(', close: ')', or: '|', repeat: /[*+?]|\{\d*,?\d*\}/y },
};
const UNMATCHED_BRACKET = 'Unmatched [, [^, [:, [., or [=';
const NOTHING_TO_REPEAT = 'Invalid preceding regular expression';

/** Never holds a backslash before a letter other than x, so `\b` in a result is a boundary. */
function literal(character: string): string {
  return /^\w$/.test(character)
    ? character
    : `\\x{${(character.codePointAt(0) ?? 0).toString(16)}}`;
}

function repeat(piece: Piece, operator: string): Piece {
  const bare = operator.replaceAll('\\', '').replace('{,', '{0,');
  const [least = '', most = ''] = bare.slice(1, -1).split(',');
  if (bare === '{}' || (most !== '' && Number(least) > Number(most))) {
    throw new PatternError('Invalid content of \\{\\}');
  }
  const source = piece.isRepeated ? `(?:${piece.source})` : piece.source;
  const isWord = piece.isWord && (bare === '+' || Number(least) > 0);
  return { source: source + bare.replace(/\d+/g, (n) => `${Number(n)}`), isRepeated: true, isWord };
}

class Translator {
  readonly #scanner: Scanner;
  readonly #dialect: Dialect;
  readonly #operators: (typeof OPERATORS)['basic'];

  /** What neither `.` nor `[^…]` matches. */
  readonly #excluded: string;

  constructor(pattern: string, dialect: Dialect, isMultiline: boolean) {
    this.#excluded = isMultiline ? '\\n' : '';
    this.#scanner = new Scanner(pattern);
    this.#dialect = dialect;
    this.#operators = dialect.isExtended ? OPERATORS.extended : OPERATORS.basic;
  }

  alternatives(isInGroup: boolean): Piece {
    const scanner = this.#scanner;
    let pieces: Piece[] = [];
    const branches = [pieces];
    while (isInGroup ? !scanner.skip(this.#operators.close) : !scanner.atEnd) {
      if (scanner.atEnd) throw new PatternError('Unmatched ( or \\(');
      if (scanner.skip(this.#operators.or)) branches.push((pieces = []));
      else this.#extend(pieces);
    }
    return {
      source: branches.map((branch) => this.#sequence(branch)).join('|'),
      isWord: branches.every((branch) => branch[0]?.isWord && branch.at(-1)?.isWord),
    };
  }

  /** RE2 has only `\b`, which means the same as `\<` before a word and as `\>` after one. */
  #sequence(pieces: readonly Piece[]): string {
    const sources = pieces.map(({ source }, at) => {
      if (source !== '\\<' && source !== '\\>') return source;
      if (pieces[source === '\\<' ? at + 1 : at - 1]?.isWord) return '\\b';
      const what = `${source} that is not next to a word, in ${this.#dialect.program},`;
      throw notModelled(what, 'Put \\w beside it.');
    });
    return sources.join('');
  }

  /** Elsewhere, an operator with nothing before it is an ordinary character. */
  get #operatorsThatNeedAnOperand(): RegExp {
    if (this.#dialect.program === 'awk') return /[*+?]/y;
    return this.#dialect.isExtended ? /[*+?{]/y : /\\\{/y;
  }

  #extend(pieces: Piece[]): void {
    const { isExtended, program } = this.#dialect;
    const last = pieces.at(-1);
    if (last && !last.isAnchor) {
      const operator = this.#scanner.take(this.#operators.repeat);
      if (operator) {
        pieces[pieces.length - 1] = repeat(last, operator);
        return;
      }
      if (program === 'sed' && this.#scanner.peek(isExtended ? /\{/y : /\\\{/y)) {
        const isClosed = this.#scanner.peek(/.*\}/sy);
        throw new PatternError(isClosed ? 'Invalid content of \\{\\}' : 'Unmatched \\{');
      }
    } else if (this.#scanner.peek(this.#operatorsThatNeedAnOperand)) {
      throw new PatternError(NOTHING_TO_REPEAT);
    }
    pieces.push(this.#atom(pieces.length === 0));
  }

  #atom(isFirst: boolean): Piece {
    const scanner = this.#scanner;
    const { isExtended, program } = this.#dialect;
    if (scanner.skip(this.#operators.open)) {
      const { source, isWord } = this.alternatives(true);
      return { source: `(${source})`, isWord };
    }
    if (program === 'sed' && scanner.skip(this.#operators.close)) {
      throw new PatternError('Unmatched ) or \\)');
    }
    if (scanner.skip('[')) return this.#bracket();
    if (scanner.skip('\\')) return this.#escape();
    if (scanner.skip('.')) return { source: this.#excluded ? `[^${this.#excluded}]` : '.' };
    const start = isFirst || isExtended ? scanner.take(/\^/y) : undefined;
    const anchor = start ?? scanner.take(isExtended ? /\$/y : /\$(?=$|\\[)|])/y);
    return anchor ? { source: anchor, isAnchor: true } : this.#character(scanner.take(/./suy));
  }

  #character(character: string | undefined): Piece {
    if (character === undefined) throw new PatternError('Trailing backslash');
    return { source: literal(character), isWord: /\w/.test(character) };
  }

  #escape(): Piece {
    const scanner = this.#scanner;
    const { program, readCharacter } = this.#dialect;
    const character = readCharacter(scanner);
    if (character !== undefined) return this.#character(character);
    if (scanner.peek(/[1-9]/y))
      throw notModelled(`a back-reference in a pattern of ${program}`, '');
    const next = scanner.take(/./suy);
    // In awk, `\b` is a backspace.
    return (
      SHORTHANDS.get(program === 'awk' && next === 'y' ? 'b' : (next ?? '')) ??
      this.#character(next)
    );
  }

  #member(): string {
    const scanner = this.#scanner;
    const { program, readCharacter } = this.#dialect;
    if (scanner.peek(/\[[.=]/y)) throw notModelled(`[. or [= in a pattern of ${program}`, '');
    let character = scanner.take(/./suy);
    if (character === '\\') {
      // In sed's brackets, any other backslash stands for itself.
      const escaped = program === 'awk' ? /./suy : /\\(?=[afnrtv])/y;
      character = readCharacter(scanner) ?? scanner.take(escaped) ?? character;
    }
    if (character === undefined) throw new PatternError(UNMATCHED_BRACKET);
    return character;
  }

  #range(): string {
    const name = this.#scanner.take(/\[:\w*:\]/y)?.slice(2, -2);
    if (name !== undefined) {
      const members = CLASSES.get(name);
      if (!members) throw new PatternError('Invalid character class name');
      return members;
    }
    const first = this.#member();
    if (!this.#scanner.take(/-(?!\])/y)) return literal(first);
    const last = this.#member();
    if ((last.codePointAt(0) ?? 0) < (first.codePointAt(0) ?? 0)) {
      throw new PatternError('Invalid range end');
    }
    return `${literal(first)}-${literal(last)}`;
  }

  #bracket(): Piece {
    const scanner = this.#scanner;
    if (this.#dialect.program === 'sed' && scanner.peek(/:\w+:\]/y)) {
      throw new PatternError('character class syntax is [[:space:]], not [:space:]');
    }
    const negation = scanner.take(/\^/y) ?? '';
    const isWord = scanner.peek(/(?:a-z|A-Z|0-9|\w|\[:(?:alpha|alnum|digit|upper|lower):\])+\]/y);
    let members = this.#range();
    while (!scanner.skip(']')) members += this.#range();
    if (negation) members += this.#excluded;
    return { source: `[${negation}${members}]`, isWord: !negation && isWord !== undefined };
  }
}

/** @throws {PatternError} */
export function translate(pattern: string, dialect: Dialect, isMultiline = false): string {
  return new Translator(pattern, dialect, isMultiline).alternatives(false).source;
}
