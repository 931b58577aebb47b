import { ok } from 'node:assert/strict';
import messages from '../../content/i18n/en/dns.json' with { type: 'json' };
import { translator } from '../../src/course/messages/translate.ts';
import type { Note } from '../../src/dns/note.ts';
import { checkWording } from './refusals.ts';

const translate = translator<string>({ locale: 'en', messages });

/** The page has a sentence for the note, and the note has all the facts that this names. */
export function checkSentence(
  prefix: string,
  { reason, facts }: Note<string>,
  input: string,
): void {
  const key = `${prefix}.${reason}`;
  checkWording(translate(key, facts), input);
  const blanks = Object.fromEntries(Object.keys(facts).map((name) => [name, '']));
  const unfilled = /\{\w+\}/.exec(translate(key, blanks));
  ok(!unfilled, `${key} lacks the fact ${String(unfilled)}`);
}
