import type { Word } from 'unbash';
import { onFirstUse, type Task } from '../../task.ts';
import type { Script } from './parse.ts';
import { plainScript } from './plain.ts';

const grammar = onFirstUse(() => import('./parse.ts'));

export function* readScript(text: string, firstLine?: number): Task<Script> {
  return plainScript(text, firstLine) ?? (yield* grammar()).parseScript(text, firstLine);
}

/** Bash reads some words again after it has worked on them, such as the results of braces. */
export function* readWord(text: string): Task<Word> {
  const { statements, problem } = yield* readScript(`: ${text.replace(/^#/, '\\#')}`);
  const command = statements[0]?.command;
  const word = !problem && command?.type === 'Command' ? command.args[0] : undefined;
  if (word?.type === 'Word') return word;
  return { type: 'Word', text, value: text, pos: 0, end: text.length };
}
