const [COUNT, LENGTH] = [0, 1];
const HEADER_BYTES = 2 * Int32Array.BYTES_PER_ELEMENT;
const TEXT_BYTES = 8_000_000;

/** Shared memory that holds the input in hand, so that it can be read from a thread that hangs. */
export class Whiteboard {
  readonly memory: SharedArrayBuffer;
  readonly #header: Int32Array;
  readonly #text: Buffer;

  constructor(memory = new SharedArrayBuffer(HEADER_BYTES + TEXT_BYTES)) {
    this.memory = memory;
    this.#header = new Int32Array(memory, 0, 2);
    this.#text = Buffer.from(memory, HEADER_BYTES);
  }

  /** How many inputs have been written. */
  get count(): number {
    return Atomics.load(this.#header, COUNT);
  }

  get input(): string {
    return this.#text.toString('utf16le', 0, Atomics.load(this.#header, LENGTH));
  }

  write(input: string): void {
    Atomics.store(this.#header, LENGTH, this.#text.write(input, 'utf16le'));
    Atomics.add(this.#header, COUNT, 1);
  }
}
