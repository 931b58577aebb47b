// Bash reads some text again after it has worked on it: the results of braces, and arithmetic.

import type { Command, Word } from 'unbash';
import { parseScript } from './parse.ts';

function argumentsOf(text: string): Command['args'] | undefined {
  const { statements, problem } = parseScript(text);
  const command = statements[0]?.command;
  return !problem && command?.type === 'Command' ? command.args : undefined;
}

/** Text that was one word, or a part of one. */
export function wordIn(text: string): Word {
  const [word] = argumentsOf(`: ${text.replace(/^#/, '\\#')}`) ?? [];
  if (word?.type === 'Word') return word;
  return { type: 'Word', text, value: text, pos: 0, end: text.length };
}

/** Text that is expanded as if it stood in double quotes. */
export function quotedWordIn(text: string): Word {
  return wordIn(`"${text}"`);
}
