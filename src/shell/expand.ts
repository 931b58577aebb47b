import type { FileSource } from './files.ts';
import { expandGlob } from './glob.ts';
import { SHELL_LIMITS } from './limits.ts';
import { LimitError } from './shell-error.ts';
import type { Script, Word, WordPart } from './syntax/tree.ts';
import { TextBuffer } from './text-buffer.ts';

export interface ExpansionScope {
  files: FileSource;
  variable(name: string): string;
  /** Runs a script and returns its output. */
  substitute(script: Script): string;
}

function valueOf(part: WordPart, scope: ExpansionScope): string {
  if (part.kind === 'text') return part.text;
  if (part.kind === 'variable') return scope.variable(part.name);
  const output = scope.substitute(part.script);
  let end = output.length;
  while (output[end - 1] === '\n') end -= 1;
  return output.slice(0, end);
}

/** Expands a word that stays one string: a variable's value or a heredoc. */
export function expandText(word: Word, scope: ExpansionScope): string {
  const buffer = new TextBuffer();
  for (const part of word) buffer.write(valueOf(part, scope));
  return buffer.text;
}

/** Expands a command's words: unquoted results split at blanks, then match file names. */
export function expandWords(words: readonly Word[], scope: ExpansionScope): string[] {
  const fields: { text: string; wild: boolean }[] = [];
  const total = new TextBuffer();
  for (const word of words) {
    let field: (typeof fields)[number] | undefined;
    for (const part of word) {
      const value = valueOf(part, scope);
      total.write(value);
      const pieces = part.quoted ? [value] : value.split(/[ \t\n]+/);
      for (const [index, piece] of pieces.entries()) {
        if (index > 0) field = undefined;
        if (piece === '' && !part.quoted) continue;
        if (!field) fields.push((field = { text: '', wild: false }));
        field.text += piece;
        field.wild ||= !part.quoted && /[*?]/.test(piece);
      }
    }
  }
  const limit = SHELL_LIMITS.wildcards;
  if (fields.filter(({ wild }) => wild).length > limit)
    throw new LimitError('this command', limit, 'words with * or ?');
  return fields.flatMap(({ text, wild }) => (wild ? expandGlob(text, scope.files) : [text]));
}
