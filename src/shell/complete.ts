import { split } from 'shlex';
import { compareText } from '../selector/requirement.ts';
import type { FileSource } from './files.ts';
import { SHELL_LIMITS } from './limits.ts';
import type { World } from './programs/program.ts';

export interface Completion {
  /** Each candidate replaces the line from here on. */
  start: number;
  candidates: string[];
}

/** An operator, or a word whose last quote may still be open. */
const TOKEN = /\$\(|[|&;<>()\n]|(?:[^\s|&;<>()'"\\$]|\$(?!\()|\\.|'[^']*'?|"[^"]*"?)+/gs;
const COMMAND_START = /^(?:\$\(|[|&;(\n])$/;

function fileNames(partial: string, files: FileSource): string[] {
  const folder = partial.slice(0, partial.lastIndexOf('/') + 1);
  return (files.list(folder || '.') ?? []).map((entry) => folder + entry);
}

function unquote(word: string): string {
  try {
    return split(word).join(' ');
  } catch {
    return word;
  }
}

function candidatesFor(before: readonly string[], partial: string, world: World): string[] {
  const command = before.slice(before.findLastIndex((token) => COMMAND_START.test(token)) + 1);
  const [name, ...args] = command.map(unquote);
  if (name === undefined) return [...world.programs.keys()];
  const afterRedirect = /^[<>]$/.test(command.at(-1) ?? '');
  const own = afterRedirect
    ? undefined
    : world.programs.get(name)?.complete?.(args, partial, world);
  return own ?? fileNames(partial, world.files);
}

export function complete(line: string, world: World): Completion {
  if (line.length > SHELL_LIMITS.completedLine) return { start: line.length, candidates: [] };
  const tokens = [...line.matchAll(TOKEN)];
  const last = tokens.at(-1);
  const inWord =
    last && last.index + last[0].length === line.length && !/^[$|&;<>()\n]/.test(last[0]);
  const word = inWord ? (tokens.pop()?.[0] ?? '') : '';
  const quoted = /^['"]/.test(word);
  const partial = quoted ? word.slice(1) : word;

  const before = tokens.map(([text]) => text);
  const candidates = [...new Set(candidatesFor(before, partial, world))]
    .filter((candidate) => candidate.startsWith(partial))
    .map((candidate) => (quoted ? candidate : candidate.replace(/[\s'"\\$|&;<>()]/g, '\\$&')));
  return { start: line.length - partial.length, candidates: candidates.sort(compareText) };
}
