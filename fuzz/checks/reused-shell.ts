import { isDeepStrictEqual } from 'node:util';
import { quote } from 'shlex';
import type { CommandResult, Shell } from '../../src/shell/shell.ts';
import { checkWording } from './refusals.ts';

interface Trial extends CommandResult {
  /** Whether its files or its cluster are not as they were. */
  readonly isChanged: boolean;
}

/** Each command takes a moment of virtual time, and events expire. */
const MOST_USES = 500;

/** An input that has a line for each word, as a command line. */
export function commandLineOf(input: string): string {
  return input.split('\n').map(quote).join(' ');
}

/** Gives every input the same shell to start from, but builds a new one only after a change. */
export class ReusedShell {
  readonly #create: () => Shell;
  #shell: Shell | undefined;
  #uses = 0;

  constructor(create: () => Shell) {
    this.#create = create;
  }

  async run(line: string): Promise<Trial> {
    const shell = this.#shell ?? this.#create();
    this.#shell = undefined;
    const { cluster } = shell;
    const { revision, waited } = cluster;
    const files = new Map(shell.files);

    const { start } = await shell.complete(line);
    if (start > line.length) throw new Error('a completion starts past the end of the line');
    const result = await shell.run(line);
    checkWording(result.stdout + result.stderr, line);

    const isChanged = cluster.revision !== revision || !isDeepStrictEqual(shell.files, files);
    shell.kubeconfig.reset();
    this.#uses += 1;
    if (!isChanged && cluster.waited === waited && this.#uses % MOST_USES !== 0)
      this.#shell = shell;
    return { ...result, isChanged };
  }
}
