// The ways in which the shell leaves a command early. None of them carries a message.

abstract class Jump extends Error {
  readonly status: number;

  constructor(status: number) {
    super();
    this.status = status;
  }
}

/** `exit`, or a failure that ends the shell. */
export class ShellExit extends Jump {}

export class FunctionReturn extends Jump {}

/** After a failed expansion, bash drops the rest of the line. */
export class LineAbort extends Jump {}

/** Ctrl+C or a limit: an interactive shell drops all that it was given. */
export class Interruption extends Jump {}

export class LoopJump extends Error {
  readonly kind: 'break' | 'continue';
  levels: number;

  constructor(kind: LoopJump['kind'], levels: number) {
    super();
    this.kind = kind;
    this.levels = levels;
  }
}

/** The status with which a jump ends a subshell. Other errors are thrown on. */
export function statusOfJump(error: unknown): number {
  if (error instanceof Jump) return error.status;
  if (error instanceof LoopJump) return 0;
  throw error;
}
