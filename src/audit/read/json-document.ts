// Walks the outer level of a JSON document, so that a list is handed on an item at a time.

import { InputError } from '../input-error.ts';
import { AUDIT_LIMITS } from '../limits.ts';
import type { Cursor } from './cursor.ts';
import { takeJsonValue } from './json-value.ts';
import type { Receiver } from './receiver.ts';

/** Moves past white space, and gives the character that follows it. */
async function nextMark(cursor: Cursor): Promise<string> {
  do {
    while (cursor.at < cursor.text.length) {
      const mark = cursor.text.charAt(cursor.at);
      if (mark !== ' ' && mark !== '\n' && mark !== '\t') return mark;
      cursor.advance(1, mark === '\n' ? 1 : 0);
    }
  } while (await cursor.more());
  throw new InputError('cut-off', cursor.place);
}

async function takeMark(cursor: Cursor, ...allowed: string[]): Promise<string> {
  const mark = await nextMark(cursor);
  if (!allowed.includes(mark)) throw new InputError('bad-json', cursor.place);
  cursor.advance(1, 0);
  return mark;
}

/** Calls `readPart` at the start of each part of the object or array that opens at the cursor. */
async function readParts(
  cursor: Cursor,
  closing: string,
  readPart: () => Promise<void>,
): Promise<void> {
  cursor.advance(1, 0);
  if ((await nextMark(cursor)) === closing) {
    cursor.advance(1, 0);
    return;
  }
  do {
    await nextMark(cursor);
    await readPart();
  } while ((await takeMark(cursor, ',', closing)) === ',');
}

function readItems(cursor: Cursor, receiver: Receiver, listKind?: unknown): Promise<void> {
  return readParts(cursor, ']', async () => {
    const { place } = cursor;
    receiver.receive({ value: await takeJsonValue(cursor), place, listKind });
  });
}

export async function readJsonDocument(cursor: Cursor, receiver: Receiver): Promise<void> {
  if ((await nextMark(cursor)) === '[') return readItems(cursor, receiver);

  const { place } = cursor;
  const members = new Map<string, unknown>();
  await readParts(cursor, '}', async () => {
    const key = await takeJsonValue(cursor);
    if (typeof key !== 'string') throw new InputError('bad-json', cursor.place);
    await takeMark(cursor, ':');
    if ((await nextMark(cursor)) === '[' && key === 'items') {
      await readItems(cursor, receiver, members.get('kind'));
      members.set(key, []);
    } else {
      const value = await takeJsonValue(cursor);
      if (members.size < AUDIT_LIMITS.topLevelMembers) members.set(key, value);
      else throw new InputError('no-objects', place);
    }
  });
  receiver.receive({ value: Object.fromEntries(members), place });
}
