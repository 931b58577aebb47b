import { md5 } from '@noble/hashes/legacy.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { WORK_COSTS } from '../limits.ts';
import type { Main } from '../program.ts';
import { bytesOf } from './bytes.ts';
import { command, type CommandSpec } from './command.ts';
import { forEachInput } from './inputs.ts';

const CHECKSUM: CommandSpec = {
  operands: '[FILE]...',
  about: 'Prints the checksum of each file.',
  letters: 'bt',
  names: { binary: 'b', text: 't' },
  others: 'cwz',
};
/** Hashing a character takes about this many times as long as copying it. */
const HASH_WEIGHT = 2;

function checksum(hash: (bytes: Uint8Array) => Uint8Array): Main {
  return command(CHECKSUM, function* (process, { operands, latest }) {
    const mark = latest('b', 't') === 'b' ? '*' : ' ';
    const allRead = yield* forEachInput(process, operands, ({ path, text }) => {
      process.spend(text.length * WORK_COSTS.character * HASH_WEIGHT);
      const name = path.replaceAll('\\', '\\\\').replaceAll('\n', '\\n');
      process.out(
        `${name === path ? '' : '\\'}${bytesToHex(hash(bytesOf(text)))} ${mark}${name}\n`,
      );
    });
    return allRead ? 0 : 1;
  });
}

export const PROGRAMS = { md5sum: checksum(md5), sha256sum: checksum(sha256) };
