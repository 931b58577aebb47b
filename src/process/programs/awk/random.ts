import { sha256 } from '@noble/hashes/sha2.js';
import { bytesOf } from '../bytes.ts';

/** `rand` and `srand`. A seed always gives the same numbers, though not the ones that gawk gives. */
export class Random {
  #seed = 1;
  #drawn = 0;

  next(): number {
    const digest = sha256(bytesOf(`${this.#seed} ${this.#drawn++}`));
    return new DataView(digest.buffer).getUint32(0) / 2 ** 32;
  }

  /** Returns the seed that it had. */
  reseed(seed: number): number {
    const before = this.#seed;
    [this.#seed, this.#drawn] = [Math.trunc(seed), 0];
    return before;
  }
}
