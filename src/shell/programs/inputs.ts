import { SHELL_LIMITS } from '../limits.ts';
import { LimitError, notModelled } from '../shell-error.ts';
import type { Invocation } from './program.ts';

export interface Input {
  /** `-` for standard input. */
  path: string;
  text: string;
}

export function standardInput({ name, input }: Invocation): string {
  if (input !== undefined) return input;
  const advice = 'Give it a file, a pipe or a heredoc.';
  throw notModelled(`typing into ${name} from the keyboard`, advice);
}

/**
 * Hands each file, or standard input if there is none, to `use`, and reports those it cannot read.
 * @returns Whether all could be read.
 */
export function forEachInput(
  invocation: Invocation,
  paths: readonly string[],
  use: (input: Input) => void,
  describe = (path: string): string => path,
): boolean {
  const { name, files, err } = invocation;
  const limit = SHELL_LIMITS.storage;
  let length = 0;
  let allRead = true;
  for (const path of paths.length > 0 ? paths : ['-']) {
    const text = path === '-' ? standardInput(invocation) : files.read(path);
    length += text?.length ?? 0;
    if (length > limit) throw new LimitError(`the input of ${name}`, limit, 'characters');
    if (text === undefined) err(`${name}: ${describe(path)}: ${files.readProblem(path)}\n`);
    else use({ path, text });
    allRead &&= text !== undefined;
  }
  return allRead;
}

/** Lines without their endings. The last one need not have any. */
export function linesOf(text: string): string[] {
  return text === '' ? [] : text.replace(/\n$/, '').split('\n');
}

export function joinLines(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join('');
}
