import { deepEqual } from 'node:assert/strict';
import { crc32 } from 'node:zlib';
import { audit } from '../../src/audit/audit.ts';
import { InputError } from '../../src/audit/input-error.ts';
import { Intake } from '../../src/audit/intake.ts';
import { wording } from '../../src/cli/audit/english.ts';
import { drawFinding } from '../../src/course/audit/draw-finding.ts';
import { replayFinding } from '../../src/course/audit/replay-finding.ts';
import type { Outcome } from '../harness/target.ts';
import { checkWording } from './refusals.ts';

/** Of sizes that follow from the bytes, so that a replay cuts them in the same places. */
function* inPieces(bytes: Buffer): Generator<Buffer> {
  let hash = crc32(bytes);
  for (let start = 0; start < bytes.length; hash = crc32(String(hash))) {
    const size = 1 + (hash % (hash % 3 === 0 ? 3 : Math.ceil(bytes.length / 2)));
    yield bytes.subarray(start, start + size);
    start += size;
  }
}

async function read(bytes: Iterable<Buffer>): Promise<Intake | InputError> {
  const intake = new Intake();
  try {
    await intake.read({ name: 'dump', bytes });
    return intake;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

function contentOf(result: Intake | InputError): unknown {
  return result instanceof InputError ? 'refused' : [result.entries, result.notes.list()];
}

function sentencesOn(intake: Intake): string[] {
  const { findings, notes, inventory } = audit(intake);
  for (const finding of findings) {
    drawFinding(finding, inventory);
    replayFinding(finding, wording);
  }
  return [
    ...findings.flatMap((finding) => [wording.says(finding), wording.fix(finding)]),
    ...notes.map((note) => wording.note(note)),
  ];
}

/** The same text reads the same whole and in pieces, in UTF-8 or UTF-16. */
export async function checkDump(text: string): Promise<Outcome> {
  const saved = (encoding: BufferEncoding): Buffer =>
    Buffer.from(`\ufeff${text.toWellFormed()}`, encoding);
  const whole = await read([saved('utf8')]);
  const cut = await read(inPieces(saved(text.length % 4 === 0 ? 'utf16le' : 'utf8')));
  deepEqual(contentOf(cut), contentOf(whole));

  const sentences = whole instanceof InputError ? [wording.refusal(whole)] : sentencesOn(whole);
  checkWording(sentences.join('\n'), text);
  return whole instanceof InputError ? 'refused' : 'accepted';
}
