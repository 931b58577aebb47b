import { notModelled, ProgramError } from '../../errors.ts';
import { WORK_COSTS } from '../../limits.ts';
import type { Process } from '../../process.ts';
import { Regex } from '../regex/regex.ts';
import { PatternError } from '../regex/translate.ts';
import { PLAIN_COMMANDS, type Action, type Address, type Command } from './commands.ts';
import type { Pattern, RangeEnd, Selection, Substitution } from './commands.ts';
import { readPatternCharacter, unescaped } from './escapes.ts';
import { parseReplacement } from './replacement.ts';
import { ScriptReader, type ScriptPart } from './script-reader.ts';

/** The options `-E` and `-z`. */
interface Mode {
  readonly isExtended: boolean;
  readonly hasNullEndings: boolean;
}

function resolveLabels(commands: readonly Command[]): void {
  const targets = new Map([['', commands.length]]);
  for (const [index, { action }] of commands.entries()) {
    if (action.name === ':') targets.set(action.label, index);
  }
  for (const command of commands) {
    if (!('label' in command.action)) continue;
    const { label } = command.action;
    const target = targets.get(label);
    if (target === undefined) {
      throw new ProgramError(`sed: can't find label for jump to \`${label}'`, 4);
    }
    command.target = target;
  }
}

class Parser {
  readonly #process: Process;
  readonly #reader: ScriptReader;
  readonly #mode: Mode;

  constructor(process: Process, parts: readonly ScriptPart[], mode: Mode) {
    this.#process = process;
    this.#reader = new ScriptReader(parts);
    this.#mode = mode;
  }

  commands(): Command[] {
    const reader = this.#reader;
    const commands: Command[] = [];
    const blocks: Command[] = [];
    for (reader.take(/[\s;]*/y); !reader.atEnd; reader.take(/[\s;]*/y)) {
      this.#process.spend(WORK_COSTS.item);
      if (reader.take(/#[^\n]*/y)) continue;
      const selection = this.#selection();
      if (blocks.length === 0 && reader.skip('}')) throw reader.error("unexpected `}'");
      const command = { ...selection, action: this.#action(selection), target: 0 };
      if (command.action.name === '{') blocks.push(command);
      const closed = command.action.name === '}' ? blocks.pop() : undefined;
      if (closed) closed.target = commands.length;
      commands.push(command);
    }
    if (blocks.length > 0) throw reader.error("unmatched `{'", true);
    resolveLabels(commands);
    return commands;
  }

  #pattern(source: string, flags: string): Pattern {
    const options = { ignoresCase: /i/i.test(flags), isMultiline: /m/i.test(flags) };
    if (source === '') {
      if (!/[im]/i.test(flags)) return 'last';
      throw this.#reader.error('cannot specify modifiers on empty regexp');
    }
    if (options.isMultiline && this.#mode.hasNullEndings) throw notModelled('M with sed -z', '');
    const dialect = {
      program: 'sed',
      isExtended: this.#mode.isExtended,
      readCharacter: readPatternCharacter,
    } as const;
    try {
      return new Regex(this.#process, source, dialect, options);
    } catch (error) {
      throw error instanceof PatternError ? this.#reader.error(error.message) : error;
    }
  }

  #address(): Address | undefined {
    const reader = this.#reader;
    if (reader.skip('$')) return { kind: 'last-line' };
    const delimiter = reader.take(/\/|\\[^\n]/y)?.at(-1);
    if (delimiter !== undefined) {
      const source = reader.delimited(delimiter, 'address regex', true);
      return { kind: 'match', pattern: this.#pattern(source, reader.take(/[IM \t]*/y) ?? '') };
    }
    const number = reader.number();
    if (number === undefined) return undefined;
    const step = reader.take(/ *~ */y) ? reader.number() : undefined;
    return step ? { kind: 'step', first: number, step } : { kind: 'line', number };
  }

  #rangeEnd(): RangeEnd {
    const reader = this.#reader;
    if (reader.skip('+')) return { kind: '+', number: reader.number() ?? 0 };
    if (reader.skip('~')) return { kind: '~', number: reader.number() ?? 0 };
    const address = this.#address();
    if (address) return address;
    reader.take(/./y);
    throw reader.error("unexpected `,'");
  }

  #selection(): Selection {
    const reader = this.#reader;
    const from = this.#address();
    const to = from && reader.take(/[ \t]*,[ \t]*/y) ? this.#rangeEnd() : undefined;
    reader.skipBlanks();
    if (from?.kind === 'line' && from.number === 0 && to?.kind !== 'match') {
      if (!to && reader.peek(/r/y)) throw notModelled('0r in sed', '');
      reader.take(/./y);
      throw reader.error('invalid usage of line address 0');
    }
    return { from, to, isNegated: reader.take(/![ \t]*/y) !== undefined };
  }

  #action({ from, to }: Selection): Action {
    const reader = this.#reader;
    const name = reader.take(/[^\n]/uy);
    switch (name) {
      case undefined:
        throw reader.error('missing command');
      case '{':
        return { name };
      case '}':
        if (from) throw reader.error("`}' doesn't want any addresses");
        reader.endOfCommand();
        return { name };
      case 'a':
      case 'i':
      case 'c':
        return { name, text: this.#text() };
      case ':':
      case 'b':
      case 't':
      case 'T': {
        if (name === ':' && from) throw reader.error(": doesn't want any addresses");
        const label = reader.take(/[ \t]*[^\s;}#]*/y)?.trim() ?? '';
        if (name === ':' && label === '') throw reader.error('":" lacks a label');
        return { name, label };
      }
      case 'r':
      case 'w':
      case 'W':
        return { name, path: this.#path() };
      case 'q':
      case 'Q':
      case 'l': {
        if (name !== 'l' && to) throw reader.error('command only uses one address');
        reader.skipBlanks();
        const number = reader.number();
        reader.endOfCommand();
        return { name, number };
      }
      case 's':
        return this.#substitution();
      case 'y':
        return { name, table: this.#table() };
      default:
        return this.#plainAction(name);
    }
  }

  #plainAction(letter: string): Action {
    if ('eRv'.includes(letter)) throw notModelled(`the command ${letter} of sed`, '');
    const name = PLAIN_COMMANDS.find((known) => known === letter);
    if (!name) throw this.#reader.error(`unknown command: \`${letter}'`);
    this.#reader.endOfCommand();
    return { name };
  }

  #path(): string {
    const path = this.#reader.restOfLine();
    if (path === '') throw this.#reader.error('missing filename in r/R/w/W commands');
    return path;
  }

  /** The text of `a`, `i` or `c`, with its last newline. */
  #text(): string {
    const reader = this.#reader;
    reader.skipBlanks();
    if (reader.atEnd) throw reader.error("expected \\ after `a', `c' or `i'");
    if (reader.take(/\\$/y)) return '';
    reader.take(/\\?\n?/y);
    let source = '';
    for (let piece; (piece = reader.take(/\\.?|[^\\\n]+/sy));) source += piece;
    return `${unescaped(source)}\n`;
  }

  #substitution(): Substitution {
    const reader = this.#reader;
    const delimiter = reader.take(/[^\n\\]/uy) ?? '';
    const source = reader.delimited(delimiter, "`s' command", true);
    const replacement = parseReplacement(reader.delimited(delimiter, "`s' command"));
    const { flags, nth, path } = this.#flags();
    const pattern = this.#pattern(source, flags);
    const groups = pattern === 'last' ? 9 : pattern.groupCount;
    const missing = replacement.find((part) => typeof part === 'number' && part > groups);
    if (typeof missing === 'number') {
      throw reader.error(`invalid reference \\${missing} on \`s' command's RHS`);
    }
    const matches = [nth, flags.includes('g') ? Infinity : nth] as const;
    return { name: 's', pattern, replacement, matches, prints: flags.includes('p'), path };
  }

  #flags(): { flags: string; nth: number; path?: string } {
    const reader = this.#reader;
    let flags = '';
    let nth: number | undefined;
    while (reader.take(/[ \t\r]*(?:;|$|(?=[\n}#]))/y) === undefined) {
      const flag = reader.take(/[ \t]*(?:\d+|.)/sy)?.trim() ?? '';
      if (flag === 'w') return { flags, nth: nth ?? 1, path: this.#path() };
      if (flag === 'e') throw notModelled("the flag e of sed's command s", '');
      if (/\d/.test(flag)) {
        if (nth) throw reader.error("multiple number options to `s' command");
        nth = Number(flag);
        if (nth === 0) throw reader.error("number option to `s' command may not be zero");
      } else if (!/[gpiImM]/.test(flag)) {
        throw reader.error("unknown option to `s'");
      } else if (/[gp]/.test(flag) && flags.includes(flag)) {
        throw reader.error(`multiple \`${flag}' options to \`s' command`);
      }
      flags += flag;
    }
    return { flags, nth: nth ?? 1 };
  }

  #table(): Map<string, string> {
    const reader = this.#reader;
    const delimiter = reader.take(/[^\n\\]/uy) ?? '';
    const side = (): string[] => Array.from(unescaped(reader.delimited(delimiter, "`y' command")));
    const [from, to] = [side(), side()];
    if (from.length !== to.length) {
      throw reader.error("strings for `y' command are different lengths");
    }
    reader.endOfCommand();
    // Of two entries for one character, the first counts.
    return new Map(from.map((character, at) => [character, to[at] ?? ''] as const).reverse());
  }
}

export function parse(process: Process, parts: readonly ScriptPart[], mode: Mode): Command[] {
  return new Parser(process, parts, mode).commands();
}
