import { awaitedLine } from './syntax/parse.ts';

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
