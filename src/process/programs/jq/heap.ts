import { LimitError } from '../../errors.ts';
import { SHELL_LIMITS } from '../../limits.ts';
import { ByteOutput, bytesOf } from '../bytes.ts';

const PAGE = 65_536;

/** The memory of a C program. */
export class Heap {
  readonly #memory: () => WebAssembly.Memory;

  /** @param memory Asked later, because a module gets its imports before it has a memory. */
  constructor(memory: () => WebAssembly.Memory) {
    this.#memory = memory;
  }

  get bytes(): Uint8Array {
    return new Uint8Array(this.#memory().buffer);
  }

  int(address: number): number {
    return new DataView(this.#memory().buffer).getInt32(address, true);
  }

  setInts(address: number, ...values: number[]): void {
    const view = new DataView(this.#memory().buffer);
    for (const [index, value] of values.entries()) view.setInt32(address + 4 * index, value, true);
  }

  text(address: number): string {
    const { bytes } = this;
    return new ByteOutput('jq').text(bytes.subarray(address, bytes.indexOf(0, address)));
  }

  /** Writes a C string, and returns the address after it. */
  setText(address: number, text: string): number {
    const bytes = bytesOf(`${text}\0`);
    this.bytes.set(bytes, address);
    return address + bytes.length;
  }

  /** Writes strings one after another, and a table of their addresses. */
  setTexts(table: number, address: number, texts: readonly string[]): void {
    let next = address;
    for (const [index, text] of texts.entries()) {
      this.setInts(table + 4 * index, next);
      next = this.setText(next, text);
    }
  }

  /** The buffers that an array of `struct iovec` describes. */
  buffers(address: number, count: number): Uint8Array[] {
    return Array.from({ length: count }, (_, index) => {
      const start = this.int(address + 8 * index);
      return this.bytes.subarray(start, start + this.int(address + 8 * index + 4));
    });
  }

  /** @throws {LimitError} */
  growTo(size: number): void {
    const limit = SHELL_LIMITS.jqMemory;
    if (size > limit) throw new LimitError('the memory of jq', limit, 'bytes');
    const { length } = this.bytes;
    const wanted = Math.min(limit, Math.max(size, 1.5 * length));
    this.#memory().grow(Math.ceil((wanted - length) / PAGE));
  }
}

/** The bytes that `setTexts` needs for the strings themselves. */
export function sizeOfTexts(texts: readonly string[]): number {
  return texts.reduce((size, text) => size + bytesOf(text).length + 1, 0);
}
