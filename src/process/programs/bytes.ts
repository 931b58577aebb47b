// Files and pipes hold text. A program that counts in bytes works on the text's UTF-8.

import { notModelled } from '../errors.ts';

export function bytesOf(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

/** Turns one program's output back into text, piece by piece. A character may span two pieces. */
export class ByteOutput {
  readonly #decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  readonly #program: string;

  constructor(program: string) {
    this.#program = program;
  }

  /** @throws {ProgramError} If the bytes are not UTF-8. */
  text(bytes: Uint8Array, isLast = true): string {
    try {
      return this.#decoder.decode(bytes, { stream: !isLast });
    } catch {
      const what = `output of ${this.#program} that is not UTF-8`;
      throw notModelled(what, 'Files and pipes hold only text.');
    }
  }

  /** @throws {ProgramError} If the output stopped inside a character. */
  end(): void {
    this.text(new Uint8Array());
  }
}
