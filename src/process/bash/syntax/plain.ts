// Most lines are only words and pipes. Reading those here saves a lab from fetching the grammar,
// which is a fifth of the whole simulator.

import type { Command, SyntaxNode, Word } from 'unbash';
import type { Script } from './parse.ts';
import { Source, SOURCES } from './source.ts';

const TOKEN = / *(?:\||(?:[\w./:=@%+,-]+|'[^'\n]*'|"[^"$`\\\n]*")+)/gy;
const QUOTED = /(['"])(.*?)\1/gs;
const LONGEST_LINE = 2000;

export const KEYWORDS =
  '! [[ ]] { } case coproc do done elif else esac fi for function if in select then time until while'.split(
    ' ',
  );

function wordAt(text: string, pos: number): Word {
  const [value, end] = [text.replace(QUOTED, '$2'), pos + text.length];
  return {
    type: 'Word',
    text,
    value,
    pos,
    end,
    parts: [{ type: 'SingleQuoted', text, value, pos, end }],
  };
}

function commandOf([name, ...args]: readonly Word[]): Command | undefined {
  if (!name || !/^[a-z][\w-]*$/.test(name.text) || KEYWORDS.includes(name.text)) return undefined;
  const { end } = args.at(-1) ?? name;
  return {
    type: 'Command',
    pos: name.pos,
    end,
    name,
    args,
    suffix: args,
    prefix: [],
    redirects: [],
  };
}

/** Gives nothing for a line that has any other syntax. */
export function plainScript(text: string, firstLine = 1): Script | undefined {
  if (text.length > LONGEST_LINE) return undefined;
  const stages: Word[][] = [[]];
  let end = 0;
  for (const [spaced] of text.matchAll(TOKEN)) {
    const token = spaced.trimStart();
    end += spaced.length;
    if (token === '|') stages.push([]);
    else stages.at(-1)?.push(wordAt(token, end - token.length));
  }
  const commands = stages.flatMap((words) => commandOf(words) ?? []);
  if (commands.length < stages.length || !/^[ \n]*$/.test(text.slice(end))) return undefined;

  const place = { pos: commands[0]?.pos ?? 0, end };
  const operators = commands.slice(1).map(() => '|' as const);
  const command = { type: 'Pipeline', ...place, prefixes: [], commands, operators } as const;
  const source = new Source(text, firstLine);
  const nodes: SyntaxNode[] = [command, ...commands, ...stages.flat()];
  for (const node of nodes) SOURCES.set(node, source);
  const statement = { type: 'Statement', ...place, command, background: false } as const;
  return { source, statements: [statement], problem: undefined, unclosedHeredocs: [] };
}
