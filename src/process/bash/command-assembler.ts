import { LimitError } from '../errors.ts';
import { parseScript } from './syntax/parse.ts';

/** A backslash that is neither escaped nor in a comment joins the next line to the same command. */
function isContinued(text: string): boolean {
  if (!text.endsWith('\\')) return false;
  const { statements, problem } = parseScript(`${text}\nx`);
  return problem !== undefined || (statements.at(-1)?.pos ?? 0) < text.length;
}

/**
 * What a further line must hold to finish this command: a heredoc's delimiter, or the empty string
 * if any line might. A finished command awaits nothing.
 */
export function awaitedLine(text: string): string | undefined {
  try {
    const { problem, unclosedHeredocs } = parseScript(text);
    const isHopeless = problem && (!problem.isUnfinished || problem.isNested);
    if (isHopeless) return isContinued(text) ? '' : undefined;
    return unclosedHeredocs[0]?.value ?? (problem || isContinued(text) ? '' : undefined);
  } catch (error) {
    // Running it will say so.
    if (error instanceof LimitError) return undefined;
    throw error;
  }
}

/** Gathers typed lines into whole commands, across continuations, open quotes and heredocs. */
export class CommandAssembler {
  readonly #lines: string[] = [];
  #awaited = '';

  get isWaiting(): boolean {
    return this.#lines.length > 0;
  }

  /** Returns the command that this line completes, if any. */
  add(line: string): string | undefined {
    this.#lines.push(line);
    // Parsing again for every line of a long heredoc would take quadratic time.
    if (!line.includes(this.#awaited)) return undefined;
    const awaited = awaitedLine(this.#lines.join('\n'));
    if (awaited === undefined) return this.flush();
    this.#awaited = awaited;
    return undefined;
  }

  /** Gives up waiting, and returns what there is. */
  flush(): string {
    this.#awaited = '';
    return this.#lines.splice(0).join('\n');
  }
}
