import { forEachChild, parse, type ParsedScript, type Statement, type SyntaxNode } from 'unbash';
import { LimitError } from '../../errors.ts';
import { SHELL_LIMITS } from '../../limits.ts';
import { describeError, unexpectedAt, type SyntaxProblem } from './problems.ts';

export interface Script {
  readonly text: string;
  /** With a problem, only those on the lines before it. */
  readonly statements: readonly Statement[];
  readonly problem: SyntaxProblem | undefined;
  /** The delimiters of heredocs that ran to the end of the text. */
  readonly unclosedHeredocs: readonly string[];
}

/** The text that a node's positions refer to. A function outlives the script that defined it. */
const sources = new WeakMap<SyntaxNode, string>();

export function sourceOf(node: SyntaxNode): string {
  return sources.get(node)?.slice(node.pos, node.end) ?? '';
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}

export function lineOf(node: SyntaxNode): number {
  return lineAt(sources.get(node) ?? '', node.pos);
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
  readonly unclosedHeredocs: string[];
}

function inspect(root: ParsedScript, rootText: string): Findings {
  const findings: Findings = { problems: [], unclosedHeredocs: [] };
  function visit(node: SyntaxNode, outerText: string, isInTest: boolean): void {
    const text = (node.type === 'Script' ? node.source : undefined) ?? outerText;
    sources.set(node, text);
    if (node.type === 'Script') {
      const errors = (node.errors ?? []).map((error) => describeError(error, text));
      // No further line can finish what a closed substitution left open.
      findings.problems.push(...errors.map((one) => ({ ...one, isNested: node !== root })));
    }
    if (node.type === 'HereDoc' && node.delimiter && !node.closing) {
      findings.unclosedHeredocs.push(node.delimiter.value);
    }
    findings.problems.push(...overlookedIn(node, text, isInTest));
    forEachChild(node, (child) => visit(child, text, isInTest || node.type === 'TestCommand'));
  }
  visit(root, rootText, false);
  return findings;
}

/** The statements that end on a line before the one on which the faulty statement starts. */
function soundStatements(all: readonly Statement[], text: string, offset: number): Statement[] {
  const sound = all.filter(({ end }) => end < offset && end < text.trimEnd().length);
  let nextStart = Math.min(offset, all[sound.length]?.pos ?? offset);
  for (let last = sound.at(-1); last; last = sound.at(-1)) {
    if (text.slice(last.end, nextStart).includes('\n')) break;
    nextStart = last.pos;
    sound.pop();
  }
  return sound;
}

/** @throws {LimitError} */
export function parseScript(source: string): Script {
  const limit = SHELL_LIMITS.lineLength;
  if (source.length > limit) throw new LimitError('this command line', limit, 'characters');
  const text = source.replaceAll('\r\n', '\n');
  const tree = parse(text);
  const { problems, unclosedHeredocs } = inspect(tree, text);
  const [problem] = problems.sort((left, right) => left.offset - right.offset);
  const statements = problem ? soundStatements(tree.commands, text, problem.offset) : tree.commands;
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
  if (unclosedHeredocs.length > 0) return unclosedHeredocs[0];
  return problem || isContinued(source) ? '' : undefined;
}

/** A backslash that is neither escaped nor in a comment joins the next line to the same command. */
function isContinued(source: string): boolean {
  if (!source.endsWith('\\')) return false;
  return (parse(`${source}\nx`).commands.at(-1)?.pos ?? 0) < source.length;
}
