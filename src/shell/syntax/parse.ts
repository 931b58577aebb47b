import { SHELL_LIMITS } from '../limits.ts';
import { LimitError, notModelled, ShellError } from '../shell-error.ts';
import { readHeredoc, type PendingHeredoc } from './heredoc.ts';
import { Scanner, UnfinishedError } from './scanner.ts';
import type { Pipeline, Redirect, Script, SimpleCommand, Word } from './tree.ts';
import { readWord, refuseBraceExpansion } from './words.ts';

// script   = { pipeline (";" | newline | "&&" | "||") }
// pipeline = ["!"] command { "|" command }
// command  = { NAME=word } { word | redirect }

const COMPOUND_COMMAND = /(?:for|while|until|if|case|select|function|\{|\[\[)(?=[\s;(]|$)/y;
const OPERATOR = /&&|\|\||;;|<<|>>|[|&;()<>]/y;
const REDIRECT = /\d?(?:<<<|<<-?|<[&>]?|>[>&|]?)|&>>?/y;

class Parser {
  private readonly scanner: Scanner;
  private readonly depth: number;
  private readonly heredocs: PendingHeredoc[] = [];
  /** Delimiters of heredocs that ran to the end of the text. */
  readonly unclosed: string[] = [];

  constructor(scanner: Scanner, depth: number) {
    const limit = SHELL_LIMITS.substitutionDepth;
    if (depth > limit) throw new LimitError('the nesting of $(…)', limit, 'levels');
    this.scanner = scanner;
    this.depth = depth;
  }

  private readonly substitution = (scanner: Scanner): Script =>
    new Parser(scanner, this.depth + 1).script();

  script(): Script {
    const script: Script = [];
    const nested = this.depth > 0;
    this.skipLines();
    while (!this.scanner.atEnd) {
      if (nested && this.scanner.skip(')')) return script;
      this.chain(script);
      if (this.scanner.peek(/&(?!>)/y)) throw notModelled('running in the background with &');
      const ended = this.scanner.take(/;(?!;)/y) ?? this.scanner.peek(/[\n)]|$/y);
      if (ended === undefined) throw this.unexpected();
      this.skipLines();
    }
    if (nested) throw new UnfinishedError(')');
    this.readHeredocs();
    return script;
  }

  private chain(script: Script): void {
    script.push(this.pipeline(';'));
    for (;;) {
      const operator = this.scanner.take(/&&|\|\|/y);
      if (operator === undefined) return;
      this.skipLines();
      script.push(this.pipeline(operator === '&&' ? '&&' : '||'));
    }
  }

  private pipeline(after: Pipeline['after']): Pipeline {
    const negated = this.scanner.take(/![ \t]+/y) !== undefined;
    let command = this.command();
    const commands = [command];
    while (this.scanner.take(/\|(?!\|)/y)) {
      if (this.scanner.skip('&')) command.redirects.push({ kind: 'join', stream: 2, into: 1 });
      this.skipLines();
      command = this.command();
      commands.push(command);
    }
    return { after, negated, commands };
  }

  private command(): SimpleCommand {
    const keyword = this.scanner.peek(COMPOUND_COMMAND);
    if (keyword) throw notModelled(`the shell's \`${keyword}\``);
    if (this.scanner.skip('(')) throw notModelled('a subshell');
    if (this.scanner.atEnd) throw new UnfinishedError();

    const command: SimpleCommand = { assignments: [], words: [], redirects: [] };
    const start = this.scanner.position;
    while (this.element(command)) this.skipBlanks();
    if (this.scanner.position === start) throw this.unexpected();
    return command;
  }

  private element({ assignments, words, redirects }: SimpleCommand): boolean {
    if (this.scanner.peek(/[<>]\(/y)) throw notModelled('process substitution');
    const operator = this.scanner.take(REDIRECT);
    if (operator) {
      redirects.push(...this.redirect(operator));
      return true;
    }
    const name = words.length === 0 ? this.scanner.take(/[A-Za-z_]\w*=/y) : undefined;
    const word = readWord(this.scanner, this.substitution);
    if (name) {
      assignments.push({ name: name.slice(0, -1), value: word });
    } else if (word.length > 0) {
      refuseBraceExpansion(word);
      words.push(word);
    }
    return name !== undefined || word.length > 0;
  }

  private redirect(operator: string): Redirect[] {
    this.skipBlanks();
    const start = this.scanner.position;
    const target = readWord(this.scanner, this.substitution);
    if (target.length === 0) throw this.unexpected();
    const spelling = this.scanner.source.slice(start, this.scanner.position);
    const stream = operator.startsWith('2') ? 2 : 1;
    const append = operator.endsWith('>>');

    if (/^0?<$/.test(operator)) return [{ kind: 'read', target }];
    if (/^0?<<-?$/.test(operator)) return [this.heredoc(spelling, operator.endsWith('-'))];
    if (operator === '<<<') {
      return [{ kind: 'text', body: [...target, { kind: 'text', text: '\n', quoted: true }] }];
    }
    if (/^[12]?>[>|]?$/.test(operator)) return [{ kind: 'write', stream, target, append }];
    if (/^[12]?>&$/.test(operator) && /^[12]$/.test(spelling)) {
      return [{ kind: 'join', stream, into: spelling === '1' ? 1 : 2 }];
    }
    if (!operator.startsWith('&')) throw notModelled(`the redirection ${operator}${spelling}`);
    return [
      { kind: 'write', stream, target, append },
      { kind: 'join', stream: 2, into: 1 },
    ];
  }

  private heredoc(spelling: string, stripTabs: boolean): Redirect {
    const redirect: { kind: 'text'; body: Word } = { kind: 'text', body: [] };
    const delimiter = spelling.replace(/['"\\]/g, '');
    this.heredocs.push({ delimiter, literal: delimiter !== spelling, stripTabs, redirect });
    return redirect;
  }

  private readHeredocs(): void {
    for (const heredoc of this.heredocs.splice(0)) {
      const closed = readHeredoc(this.scanner, heredoc, this.substitution);
      if (!closed) this.unclosed.push(heredoc.delimiter);
    }
  }

  private skipBlanks(): void {
    while (this.scanner.take(/[ \t]+|\\\n/y));
    this.scanner.take(/#[^\n]*/y);
  }

  private skipLines(): void {
    this.skipBlanks();
    while (this.scanner.skip('\n')) {
      this.readHeredocs();
      this.skipBlanks();
    }
  }

  private unexpected(): ShellError {
    const token = this.scanner.peek(OPERATOR) ?? 'newline';
    return new ShellError(`bash: syntax error near unexpected token \`${token}'`, 2);
  }
}

interface Parsed {
  script: Script;
  unclosedHeredocs: string[];
  /** What bash says about those, ready for stderr. */
  warnings: string;
}

/** @throws {ShellError} With bash's message, or ours for syntax that is not modelled. */
export function parseScript(source: string): Parsed {
  const limit = SHELL_LIMITS.lineLength;
  if (source.length > limit) throw new LimitError('this command line', limit, 'characters');
  const text = source.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
  const parser = new Parser(new Scanner(text), 0);
  const script = parser.script();
  const warnings = parser.unclosed.map(
    (wanted) => `bash: warning: here-document delimited by end-of-file (wanted \`${wanted}')\n`,
  );
  return { script, unclosedHeredocs: parser.unclosed, warnings: warnings.join('') };
}

/**
 * What a further line must hold to finish this command: a heredoc's delimiter, or the empty string
 * if any line might. A finished command awaits nothing.
 */
export function awaitedLine(source: string): string | undefined {
  try {
    const { script, unclosedHeredocs } = parseScript(source);
    // Only a bare backslash continues the line, and only that one vanishes with a newline after it.
    const isContinued =
      source.endsWith('\\') &&
      JSON.stringify(parseScript(`${source}\n`).script) !== JSON.stringify(script);
    return isContinued ? '' : unclosedHeredocs[0];
  } catch (error) {
    if (!(error instanceof ShellError)) throw error;
    return error instanceof UnfinishedError || source.endsWith('\\') ? '' : undefined;
  }
}
