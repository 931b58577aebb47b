import { fail } from 'node:assert/strict';

type ErrorClass<Kind> = abstract new (...args: never[]) => Kind;

/** What JavaScript prints for a value that the code did not expect. */
const LEAKS =
  /\bundefined\b(?! variable)|\bNaN\b|\[object \w+\]|\[native code\]|internal error, please/g;

/** The result, or the parser's own kind of refusal. Any other error is a fault. */
export function orRefusal<Result, Refusal>(
  kind: ErrorClass<Refusal>,
  parse: () => Result,
): Result | Refusal {
  try {
    return parse();
  } catch (error) {
    if (error instanceof kind) return error;
    throw error;
  }
}

/** Fails on a message that shows JavaScript's insides, unless it only quotes the input. */
export function checkWording(message: string, input: string): void {
  for (const { 0: leak, index } of message.matchAll(LEAKS)) {
    if (!input.includes(leak))
      fail(`it says: ${message.slice(Math.max(0, index - 80), index + 160)}`);
  }
}
