import { LimitError, type FatalError } from './errors.ts';
import { SHELL_LIMITS } from './limits.ts';
import type { Process } from './process.ts';

/** The work that one command line may do. All that the line starts shares it, and ends with it. */
export class Budget {
  readonly processes = new Set<Process>();
  /** What ended the line, if anything has. */
  failure: FatalError | undefined;
  readonly #report: (message: string) => void;
  #spent = 0;

  /** @param report Shows the reader a message, wherever the line has sent its errors. */
  constructor(report: (message: string) => void) {
    this.#report = report;
  }

  /** @throws {LimitError} */
  spend(steps: number): void {
    this.#spent += steps;
    const limit = SHELL_LIMITS.work;
    if (this.#spent > limit) throw new LimitError('the work of this command', limit, 'steps');
  }

  refund(steps = Infinity): void {
    this.#spent = Math.max(0, this.#spent - steps);
  }

  abort(failure: FatalError): void {
    if (this.failure) return;
    this.failure = failure;
    this.#report(`${failure.message}\n`);
    for (const process of this.processes) process.onAbort();
  }
}
