// `export -f` hands a function to another shell through the environment, as bash does.

import type { Task } from '../task.ts';
import type { Bash } from './bash.ts';
import { readScript } from './syntax/read.ts';
import { sourceOf } from './syntax/source.ts';

const KEY = /^BASH_FUNC_(.+)%%$/;

export function exportedFunctions({
  functions,
  exportedFunctions: names,
}: Bash): [string, string][] {
  return [...functions]
    .filter(([name]) => names.has(name))
    .map(([name, { body }]) => [`BASH_FUNC_${name}%%`, `() ${sourceOf(body)}`]);
}

export function* importFunctions(bash: Bash): Task {
  for (const [key, value] of bash.process.env) {
    const name = KEY.exec(key)?.[1];
    if (name === undefined) continue;
    const definition = (yield* readScript(`${name} ${value}`)).statements[0]?.command;
    if (definition?.type !== 'Function') continue;
    bash.functions.set(name, definition);
    bash.exportedFunctions.add(name);
    bash.variables.unset(key);
  }
}
