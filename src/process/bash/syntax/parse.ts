import { forEachChild, parse } from 'unbash';
import type { HereDocDelimiter, ParsedScript, Statement, SyntaxNode } from 'unbash';
import { LimitError } from '../../errors.ts';
import { SHELL_LIMITS } from '../../limits.ts';
import { describeError, unexpectedAt, type SyntaxProblem } from './problems.ts';

export interface Script {
  readonly text: string;
  /** With a problem, only those on the lines before it. */
  readonly statements: readonly Statement[];
  readonly problem: SyntaxProblem | undefined;
  /** Heredocs that ran to the end of the text. */
  readonly unclosedHeredocs: readonly HereDocDelimiter[];
}

interface Source {
  readonly text: string;
  /** Not 1 for text that a later line hands to `eval`. */
  readonly firstLine: number;
}

/** What a node's positions refer to. A function outlives the script that defined it. */
const sources = new WeakMap<SyntaxNode, Source>();

export function sourceOf(node: SyntaxNode): string {
  return sources.get(node)?.text.slice(node.pos, node.end) ?? '';
}

/** From 0. */
export function lineIndexAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length - 1;
}

export function lineOf(node: SyntaxNode): number {
  const { text = '', firstLine = 1 } = sources.get(node) ?? {};
  return firstLine + lineIndexAt(text, node.pos);
}

/** unbash is tolerant, and has extended patterns on. These are the errors that it lets through. */
function overlookedIn(node: SyntaxNode, text: string, isInTest: boolean): SyntaxProblem[] {
  if (node.type === 'ExtendedGlob' && !isInTest) return [unexpectedAt(text, node.pos + 1)];
  if (node.type !== 'Command') return [];
  const parenthesis = /[ \t]*\([ \t]*/y;
  parenthesis.lastIndex = node.end;
  if (!parenthesis.test(text)) return [];
  // After a single word, bash takes it for the start of a function's definition.
  const isName = node.prefix.length + node.suffix.length === 0;
  return [unexpectedAt(text, isName ? parenthesis.lastIndex : node.end, true)];
}

interface Findings {
  readonly problems: SyntaxProblem[];
  readonly unclosedHeredocs: HereDocDelimiter[];
}

function inspect(root: ParsedScript, rootSource: Source): Findings {
  const findings: Findings = { problems: [], unclosedHeredocs: [] };
  function visit(node: SyntaxNode, outer: Source, isInTest: boolean): void {
    const source = node.type === 'Script' && node.source ? { ...outer, text: node.source } : outer;
    const { text } = source;
    sources.set(node, source);
    if (node.type === 'Script') {
      const errors = (node.errors ?? []).map((error) => describeError(error, text));
      // No further line can finish what a closed substitution left open.
      findings.problems.push(...errors.map((one) => ({ ...one, isNested: node !== root })));
    }
    if (node.type === 'HereDoc' && node.delimiter && !node.closing) {
      findings.unclosedHeredocs.push(node.delimiter);
    }
    findings.problems.push(...overlookedIn(node, text, isInTest));
    forEachChild(node, (child) => visit(child, source, isInTest || node.type === 'TestCommand'));
  }
  visit(root, rootSource, false);
  return findings;
}

/** The whole lines before the faulty statement, which bash runs before it comes to the error. */
function soundStatements(faulty: ParsedScript, source: Source, offset: number): readonly Statement[] {
  const starts = faulty.commands.map(({ pos }) => pos).filter((pos) => pos <= offset);
  for (const place of [offset, ...starts.slice(-1)]) {
    const text = source.text.slice(0, source.text.slice(0, place).lastIndexOf('\n') + 1);
    const tree = parse(text);
    if (inspect(tree, { ...source, text }).problems.length === 0) return tree.commands;
  }
  return [];
}

/** @throws {LimitError} */
export function parseScript(source: string, firstLine = 1): Script {
  const limit = SHELL_LIMITS.lineLength;
  if (source.length > limit) throw new LimitError('this command line', limit, 'characters');
  const text = source.replaceAll('\r\n', '\n');
  const tree = parse(text);
  const { problems, unclosedHeredocs } = inspect(tree, { text, firstLine });
  const [problem] = problems.sort((left, right) => left.offset - right.offset);
  const statements = problem ? soundStatements(tree, { text, firstLine }, problem.offset) : tree.commands;
  return { text, statements, problem, unclosedHeredocs };
}

/**
 * What a further line must hold to finish this command: a heredoc's delimiter, or the empty string
 * if any line might. A finished command awaits nothing.
 */
export function awaitedLine(source: string): string | undefined {
  if (source.length >= SHELL_LIMITS.lineLength) return undefined;
  const { problem, unclosedHeredocs } = parseScript(source);
  if (problem && (!problem.isUnfinished || problem.isNested)) {
    return source.endsWith('\\') ? '' : undefined;
  }
  if (unclosedHeredocs.length > 0) return unclosedHeredocs[0]?.value;
  return problem || isContinued(source) ? '' : undefined;
}

/** A backslash that is neither escaped nor in a comment joins the next line to the same command. */
function isContinued(source: string): boolean {
  if (!source.endsWith('\\')) return false;
  return (parse(`${source}\nx`).commands.at(-1)?.pos ?? 0) < source.length;
}
