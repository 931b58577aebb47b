import { LimitError, notModelled } from '../../errors.ts';
import { SHELL_LIMITS } from '../../limits.ts';
import type { Process } from '../../process.ts';
import { quoted } from '../quote.ts';
import { findError, PLAIN_TESTS, TESTS_WITH_ARGUMENT, type Found } from './find-tests.ts';

export type Expression =
  | { readonly kind: 'and' | 'or'; readonly parts: readonly Expression[] }
  | { readonly kind: 'not'; readonly part: Expression }
  | { readonly kind: 'test'; readonly holds: (found: Found) => boolean }
  | { readonly kind: 'print' | 'print0' | 'prune' | 'quit' | 'delete' }
  /** With `gathered`, the command runs once at the end, with all those paths. */
  | { readonly kind: 'exec'; readonly words: readonly string[]; readonly gathered?: string[] };

export interface Plan {
  expression: Expression;
  minDepth: number;
  maxDepth: number;
  /** A folder comes after what is in it. */
  isDepthFirst: boolean;
  readonly batches: { words: readonly string[]; gathered: string[] }[];
}

const ACTIONS = ['print', 'print0', 'prune', 'quit', 'delete'] as const;
const OPERATORS = ['-o', '-or', '-a', '-and'];
const TRUE: Expression = { kind: 'and', parts: [] };

export const PREDICATES = [
  ...TESTS_WITH_ARGUMENT.keys(),
  ...PLAIN_TESTS.keys(),
  ...['-maxdepth', '-mindepth', '-depth', '-exec'],
  ...ACTIONS.map((action) => `-${action}`),
];

export function parsePlan(process: Process, words: readonly string[]): Plan {
  const plan: Plan = {
    expression: TRUE,
    minDepth: 0,
    maxDepth: Infinity,
    isDepthFirst: false,
    batches: [],
  };
  const used = new Set<string>();
  let at = 0;

  function argumentOf(word: string): string {
    const argument = words[at++];
    if (argument === undefined) throw findError(`missing argument to \`${word}'`);
    return argument;
  }

  function exec(): Expression {
    const command = [argumentOf('-exec')];
    if (command[0] === ';') throw findError("invalid argument `;' to `-exec'");
    for (let word = argumentOf('-exec'); word !== ';'; word = argumentOf('-exec')) {
      if (word === '+' && command.at(-1) === '{}') {
        const batch = { words: command.slice(0, -1), gathered: [] };
        if (batch.words.some((other) => other.includes('{}'))) {
          throw findError('Only one instance of {} is supported with -exec ... +');
        }
        plan.batches.push(batch);
        return { kind: 'exec', ...batch };
      }
      command.push(word);
    }
    return { kind: 'exec', words: command };
  }

  function depthOption(word: string): Expression {
    const levels = argumentOf(word);
    if (!/^\d+$/.test(levels)) {
      throw findError(
        `Expected a positive decimal integer argument to ${word}, but got ${quoted(levels)}`,
      );
    }
    plan[word === '-maxdepth' ? 'maxDepth' : 'minDepth'] = Number(levels);
    return TRUE;
  }

  function predicate(word: string): Expression {
    used.add(word);
    const [build, plain] = [TESTS_WITH_ARGUMENT.get(word), PLAIN_TESTS.get(word)];
    const action = ACTIONS.find((name) => word === `-${name}`);
    if (build) return { kind: 'test', holds: build(process, argumentOf(word), word) };
    if (plain) return { kind: 'test', holds: (found) => plain(found, process) };
    if (action) return { kind: action };
    if (word === '-exec') return exec();
    if (word === '-maxdepth' || word === '-mindepth') return depthOption(word);
    if (word === '-depth') return TRUE;
    if (/^[-,]/.test(word)) throw notModelled(`find ${word}`, 'Type `find --help` to see what is.');
    const hint = process.files.kindOf(word)
      ? `\nfind: possible unquoted pattern after predicate \`${words.slice(0, at).findLast((other) => other.startsWith('-')) ?? ''}'?`
      : '';
    throw findError(`paths must precede expression: \`${word}'${hint}`);
  }

  function primary(depth: number): Expression {
    const limit = SHELL_LIMITS.callDepth;
    if (depth > limit) throw new LimitError('the nesting of this expression', limit, 'levels');
    const [previous, word] = [words[at - 1], words[at++]];
    if (word === undefined || word === ')') {
      if (previous === undefined) throw findError("invalid expression; you have too many ')'");
      if (previous === '(' && word)
        throw findError('invalid expression; empty parentheses are not allowed.');
      throw findError(
        word
          ? `expected an expression between '${previous}' and ')'`
          : `expected an expression after '${previous}'`,
      );
    }
    if (OPERATORS.includes(word)) {
      throw findError(
        `invalid expression; you have used a binary operator '${word}' with nothing before it.`,
      );
    }
    if (word === '!' || word === '-not') return { kind: 'not', part: primary(depth + 1) };
    if (word !== '(') return predicate(word);
    const inner = alternatives(depth + 1);
    if (words[at++] === ')') return inner;
    throw findError(
      "invalid expression; I was expecting to find a ')' somewhere but did not see one.",
    );
  }

  function skip(...spellings: string[]): boolean {
    const isThere = spellings.includes(words[at] ?? '');
    if (isThere) at += 1;
    return isThere;
  }

  function alternatives(depth: number): Expression {
    const branches: Expression[] = [];
    do {
      const parts = [primary(depth)];
      while (skip('-a', '-and') || !['-o', '-or', ')'].includes(words[at] ?? ')'))
        parts.push(primary(depth));
      branches.push({ kind: 'and', parts });
    } while (skip('-o', '-or'));
    return { kind: 'or', parts: branches };
  }

  const written = words.length > 0 ? alternatives(0) : TRUE;
  if (at < words.length) throw findError("you have too many ')'");
  const acts = ['-print', '-print0', '-delete', '-exec'].some((word) => used.has(word));
  plan.expression = acts ? written : { kind: 'and', parts: [written, { kind: 'print' }] };
  plan.isDepthFirst = used.has('-depth') || used.has('-delete');
  if (used.has('-delete') && used.has('-prune') && !used.has('-depth')) {
    throw notModelled('find with both -prune and -delete', 'The real one refuses that too.');
  }
  return plan;
}
