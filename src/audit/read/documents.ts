// Finds the documents in a text, among whatever was pasted or saved along with them.

import type { Bytes } from '../../text/decode-text.ts';
import type { Place } from '../facts.ts';
import { InputError } from '../input-error.ts';
import { AUDIT_LIMITS } from '../limits.ts';
import { Cursor } from './cursor.ts';
import { readJsonDocument } from './json-document.ts';
import { chatterIn, isFence, isSeparator, isTableHead, keyIn } from './line-kinds.ts';
import { opensJson, opensYaml, TELLING_LENGTH } from './line-kinds.ts';
import type { Receiver } from './receiver.ts';
import { textOf } from './text-of.ts';
import { readYamlDocument } from './yaml-document.ts';

type Ahead = 'blank' | 'markup' | 'separator' | 'fence' | 'json' | 'yaml' | 'error' | 'other';

/** @param inProse Between fenced blocks, a bullet or a colon does not make a line YAML. */
function classify(ahead: string, inProse: boolean, place: Place): Ahead {
  const line = (ahead.split('\n', 1)[0] ?? '').trim();
  if (line === '') return 'blank';
  if (line.startsWith('#') || /^%(?:YAML|TAG) /.test(line)) return 'markup';
  if (isSeparator(line)) return 'separator';
  if (isFence(line)) return 'fence';
  if (isTableHead(line)) throw new InputError('table', place);
  if (line.startsWith('{{')) throw new InputError('unrendered', place);
  if (opensJson(ahead.trimStart())) return 'json';

  const chatter = chatterIn(line);
  if (chatter) return chatter === 'error' ? 'error' : 'other';
  const isYaml = inProse ? ['apiVersion', 'kind'].includes(keyIn(line) ?? '') : opensYaml(line);
  return isYaml ? 'yaml' : 'other';
}

async function readAll(cursor: Cursor, receiver: Receiver): Promise<void> {
  let isEmpty = true;
  let fences = 0;
  let skipped: { place: Place; count: number } | undefined;

  function noteSkipped(): void {
    if (skipped) receiver.notes.add('lines-skipped', skipped.place, { count: skipped.count });
    skipped = undefined;
  }

  for (let text; (text = await cursor.peek(TELLING_LENGTH)) !== '';) {
    const { place } = cursor;
    const ahead = classify(text, fences > 0 && fences % 2 === 0, place);
    isEmpty &&= ahead === 'blank';
    if (ahead === 'json' || ahead === 'yaml' || ahead === 'fence') noteSkipped();

    if (ahead === 'json') {
      cursor.advance(text.search(/\S/), 0);
      await readJsonDocument(cursor, receiver);
    } else if (ahead === 'yaml') {
      await readYamlDocument(cursor, receiver);
    } else if (ahead === 'separator') {
      // A document may start on the line of its separator.
      cursor.advance(/^\s*\S+[ \t]*/.exec(text)?.[0].length ?? 0, 0);
    } else if (ahead === 'blank' && !text.includes('\n')) {
      cursor.advance(text.length, 0);
    } else {
      if (ahead === 'fence') fences += 1;
      if (ahead === 'error') receiver.notes.add('kubectl-error', place);
      if (ahead === 'other') {
        skipped = { place: skipped?.place ?? place, count: (skipped?.count ?? 0) + 1 };
        if (skipped.count > AUDIT_LIMITS.skippedLines) throw new InputError('no-objects', place);
      }
      cursor.passLine((await cursor.peekLine()) ?? '');
    }
  }
  noteSkipped();
  if (isEmpty) throw new InputError('empty', { file: cursor.file });
}

/**
 * Hands on each document, and each item of a list, as soon as it has been read.
 * @throws {InputError}
 */
export async function readDocuments(file: string, bytes: Bytes, receiver: Receiver): Promise<void> {
  const text = textOf(bytes, file);
  try {
    await readAll(new Cursor(text, file), receiver);
  } finally {
    // Closes the source, so that a refusal need not wait for the rest of it.
    await text.return(undefined);
  }
}
