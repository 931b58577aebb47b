import { forEachChild, parse } from 'unbash';
import type { HereDocDelimiter, ParsedScript, Statement, SyntaxNode } from 'unbash';
import { LimitError } from '../../errors.ts';
import { SHELL_LIMITS } from '../../limits.ts';
import { describeError, unexpectedAt, type SyntaxProblem } from './problems.ts';
import { Source, SOURCES, tooDeep } from './source.ts';

export interface Script {
  readonly source: Source;
  /** With a problem, only those on the lines before it. */
  readonly statements: readonly Statement[];
  readonly problem: SyntaxProblem | undefined;
  /** Heredocs that ran to the end of the text. */
  readonly unclosedHeredocs: readonly HereDocDelimiter[];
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
  function visit(node: SyntaxNode, outer: Source, depth: number, isInTest: boolean): void {
    // Only the first error counts, and reading on inside an open substitution is slow.
    if (node.pos >= (findings.problems[0]?.offset ?? Infinity)) return;
    if (depth > SHELL_LIMITS.nesting) throw tooDeep();
    const ownText = node.type === 'Script' ? node.source : undefined;
    const source = ownText === undefined ? outer : new Source(ownText, outer.firstLine);
    SOURCES.set(node, source);
    for (const error of node.type === 'Script' ? (node.errors ?? []) : []) {
      // No further line can finish what a closed substitution left open.
      findings.problems.push({ ...describeError(error, source.text), isNested: node !== root });
    }
    if (node.type === 'HereDoc' && node.delimiter && !node.closing) {
      findings.unclosedHeredocs.push(node.delimiter);
    }
    findings.problems.push(...overlookedIn(node, source.text, isInTest));
    // Arithmetic is read when it runs, from its text.
    if (node.type === 'ArithmeticExpansion' || node.type === 'ArithmeticCommand') return;
    const isTest = isInTest || node.type === 'TestCommand';
    forEachChild(node, (child) => visit(child, source, depth + 1, isTest));
  }
  visit(root, rootSource, 0, false);
  return findings;
}

/** The whole lines before the faulty statement, which bash runs before it comes to the error. */
function soundStatements(
  faulty: ParsedScript,
  source: Source,
  offset: number,
): readonly Statement[] {
  const starts = faulty.commands.map(({ pos }) => pos).filter((pos) => pos <= offset);
  for (const place of [offset, ...starts.slice(-1)]) {
    const text = source.text.slice(0, source.text.slice(0, place).lastIndexOf('\n') + 1);
    const tree = parse(text);
    if (inspect(tree, new Source(text, source.firstLine)).problems.length === 0)
      return tree.commands;
  }
  return [];
}

function read(source: Source): Script {
  const tree = parse(source.text);
  const { problems, unclosedHeredocs } = inspect(tree, source);
  const [problem] = problems.sort((left, right) => left.offset - right.offset);
  const statements = problem ? soundStatements(tree, source, problem.offset) : tree.commands;
  return { source, statements, problem, unclosedHeredocs };
}

/** @throws {LimitError} */
export function parseScript(text: string, firstLine = 1): Script {
  const { lineLength, openers } = SHELL_LIMITS;
  if (text.length > lineLength) throw new LimitError('this command line', lineLength, 'characters');
  if (text.split(/<<|[$<>]\(/).length > openers + 1) {
    throw new LimitError('this command line', openers, 'substitutions and heredocs');
  }
  try {
    return read(new Source(text.replaceAll('\r\n', '\n'), firstLine));
  } catch (error) {
    // The parser can run out of stack before any node is there to be counted.
    throw error instanceof RangeError ? tooDeep() : error;
  }
}
