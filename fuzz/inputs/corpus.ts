// Real samples: the files and commands of the recordings, which include every recorded lab.

import { globSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { forEachChild, parse, type Command, type SyntaxNode } from 'unbash';

/** A recording of ours has `commands`, and a reference recording `steps`. */
interface Entry {
  readonly run?: string;
  readonly files?: Readonly<Record<string, string>>;
  readonly commands?: readonly Entry[];
  readonly steps?: readonly Entry[];
}

const FOLDER = fileURLToPath(new URL('../../conformance/recordings/', import.meta.url));
/** A longer sample costs more, and an edit to it finds no more. */
const LONGEST_SAMPLE = 700;

function distinct(texts: readonly string[]): string[] {
  const samples = [...new Set(texts)].filter(({ length }) => length <= LONGEST_SAMPLE);
  if (samples.length === 0) throw new Error('the recordings hold no such sample');
  return samples;
}

function commandsIn(node: SyntaxNode): Command[] {
  const commands = node.type === 'Command' ? [node] : [];
  forEachChild(node, (child) => void commands.push(...commandsIn(child)));
  return commands;
}

const entries = globSync('{cases,labs,reference}/**/*.json', { cwd: FOLDER })
  .sort()
  .map((file) => JSON.parse(readFileSync(FOLDER + file, 'utf8')) as Entry)
  .flatMap((recording) => [recording, ...(recording.commands ?? recording.steps ?? [])]);

export const COMMAND_LINES = distinct(entries.flatMap(({ run }) => run ?? []));

const commands = COMMAND_LINES.flatMap((line) => commandsIn(parse(line)));
const wordLists = commands.map(({ name, args }) =>
  [name, ...args].flatMap((word) => (word?.type === 'Word' ? word.value : [])),
);
const texts = [
  ...entries.flatMap(({ files = {} }) => Object.values(files)),
  ...commands.flatMap(({ redirects }) =>
    redirects.flatMap((redirect) => (redirect.type === 'HereDoc' ? redirect.body.text : [])),
  ),
  ...wordLists.flatMap(([name, ...args]) => (name === 'echo' ? echoed(args) : [])),
];

function echoed([first, ...rest]: readonly string[]): string {
  return first === '-e' ? rest.join(' ').replaceAll('\\n', '\n') : [first, ...rest].join(' ');
}

/** The files, heredocs and echoed texts that match. One of several documents is taken alone. */
export function textsLike(pattern: RegExp): string[] {
  const documents = texts.flatMap((text) => text.split(/^---\n/m));
  return distinct(documents.filter((text) => pattern.test(text)));
}

/** The commands that match, with a line for each word. */
export function commandsLike(pattern: RegExp): string[] {
  const matching = wordLists.filter((words) => pattern.test(words.join(' ')));
  return distinct(matching.map((words) => words.join('\n')));
}

/** What the pattern's group takes from commands that have a line for each word. */
export function argumentsLike(pattern: RegExp): string[] {
  return distinct(wordLists.flatMap((words) => pattern.exec(words.join('\n'))?.[1] ?? []));
}
