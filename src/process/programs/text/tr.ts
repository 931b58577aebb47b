import { WORK_COSTS } from '../../limits.ts';
import { ByteOutput, bytesOf } from '../bytes.ts';
import { command, type CommandSpec } from '../command.ts';
import { forEachChunk } from '../inputs.ts';
import type { Options } from '../options.ts';
import { quoted } from '../quote.ts';
import { ALL_BYTES, parseSet, setError, type ByteSet, type Run } from './tr-set.ts';

const TR: CommandSpec = {
  operands: 'SET1 [SET2]',
  about: 'Replaces, deletes or squeezes the bytes of standard input.',
  letters: 'cCdst',
  names: { complement: 'c', delete: 'd', 'squeeze-repeats': 's', 'truncate-set1': 't' },
  others: '',
  stopsAtOperand: true,
};
/** Three characters of a set can stand for 256 bytes. */
const SET_CHARACTER_COST = 1;
const ALPHABET_LENGTH = 26;

function checkOperands({ given, operands, misuse }: Options): void {
  const [deletes, squeezes] = [given.has('d'), given.has('s')];
  const [least, most] = [deletes === squeezes ? 2 : 1, deletes && !squeezes ? 1 : 2];
  const [first, extra] = [operands[0], operands[most]];
  if (first === undefined) throw misuse('missing operand');
  if (operands.length < least) {
    const when = squeezes ? 'both deleting and squeezing repeats' : 'translating';
    throw misuse(`missing operand after ${quoted(first)}\nTwo strings must be given when ${when}.`);
  }
  if (extra === undefined) return;
  const hint = '\nOnly one string may be given when deleting without squeezing repeats.';
  throw misuse(`extra operand ${quoted(extra)}${operands.length === 2 ? hint : ''}`);
}

function lengthOf(runs: readonly Run[]): number {
  return runs.reduce((sum, { count }) => sum + count, 0);
}

function membersOf({ runs }: ByteSet): Set<number> {
  return new Set(runs.map(({ byte }) => byte));
}

function complementOf(set: ByteSet): ByteSet {
  const members = membersOf(set);
  const others = ALL_BYTES.filter((byte) => !members.has(byte));
  return { runs: others.map((byte) => ({ byte, count: 1 })), classes: [] };
}

function checkTranslation(from: ByteSet, to: ByteSet, isComplement: boolean): void {
  const isCase = ({ name }: { name: string }): boolean => name === 'upper' || name === 'lower';
  if (to.runs.filter(({ count }) => count === 0).length > 1) {
    throw setError('only one [c*] repeat construct may appear in string2');
  }
  if (!to.classes.every(isCase)) {
    throw setError(
      "when translating, the only character classes that may appear in\nstring2 are 'upper' and 'lower'",
    );
  }
  const starts = new Set(from.classes.filter(isCase).map(({ at }) => at));
  if (!isComplement && to.classes.some(({ at }) => at <= from.runs.length && !starts.has(at))) {
    throw setError('misaligned [:upper:] and/or [:lower:] construct');
  }
}

/** The last byte of a short second set is repeated, which a class does not allow. */
function checkLengths(written: ByteSet, from: ByteSet, to: ByteSet, truncates: boolean): void {
  const isShort =
    lengthOf(to.runs) < lengthOf(from.runs) && to.runs.every(({ count }) => count > 0);
  if (isShort && !truncates && to.runs.length === 0) {
    throw setError('when not truncating set1, string2 must be non-empty');
  }
  if (isShort && !truncates && to.classes.at(-1)?.at === to.runs.length - ALPHABET_LENGTH) {
    throw setError(
      'when translating with string1 longer than string2,\nthe latter string must not end with a character class',
    );
  }
  const complementsClass = written !== from && written.classes.length > 0;
  if (complementsClass && (membersOf(to).size > 1 || (isShort && truncates))) {
    throw setError(
      'when translating with complemented character classes,\nstring2 must map all characters in the domain to one',
    );
  }
}

/** What each byte becomes. The sets are never spelt out, because a repeat can be huge. */
function translation(from: ByteSet, to: ByteSet, truncates: boolean): number[] {
  const table = [...ALL_BYTES];
  const filling = Math.max(0, lengthOf(from.runs) - lengthOf(to.runs));
  const targets = to.runs
    .map(({ byte, count }) => ({ byte, count: count || filling }))
    .filter(({ count }) => count > 0);
  let [position, reached, next, target] = [0, 0, 0, 0];
  for (const { byte, count } of from.runs) {
    const start = position;
    position += count;
    for (let run = targets[next]; run && reached < position; run = targets[++next]) {
      reached += run.count;
      target = run.byte;
    }
    if (truncates && reached <= start) break;
    table[byte] = target;
  }
  return table;
}

export const tr = command(TR, function* (process, options) {
  checkOperands(options);
  const { given, operands, latest } = options;
  process.spend(operands.join('').length * SET_CHARACTER_COST);
  const warn = (text: string): void => process.err(`tr: warning: ${text}\n`);
  const written = parseSet(operands[0] ?? '', warn);
  const second = operands[1] === undefined ? undefined : parseSet(operands[1], warn);
  if (written.runs.some(({ count }) => count === 0)) {
    throw setError('the [c*] repeat construct may not appear in string1');
  }
  const isComplement = latest('c', 'C') !== undefined;
  const first = isComplement ? complementOf(written) : written;
  const translates = second && !given.has('d');
  if (translates) {
    checkTranslation(first, second, isComplement);
    checkLengths(written, first, second, given.has('t'));
  } else if (second?.runs.some(({ count }) => count === 0)) {
    throw setError('the [c*] construct may appear in string2 only when translating');
  }
  const table = translates ? translation(first, second, given.has('t')) : ALL_BYTES;
  const deleted = given.has('d') ? membersOf(first) : undefined;
  const squeezed = given.has('s') ? membersOf(second ?? first) : undefined;

  const output = new ByteOutput('tr');
  let previous: number | undefined;
  yield* forEachChunk(process.input, (text) => {
    process.spend(text.length * WORK_COSTS.character);
    const bytes = bytesOf(text);
    let length = 0;
    for (const byte of bytes) {
      const result = table[byte] ?? byte;
      if (deleted?.has(byte) || (result === previous && squeezed?.has(result))) continue;
      bytes[length++] = result;
      previous = result;
    }
    process.out(output.text(bytes.subarray(0, length), false));
  });
  output.end();
  return 0;
});
