// `export -f` hands a function to another shell through the environment, as bash does.

import type { Bash } from './bash.ts';
import { parseScript } from './syntax/parse.ts';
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

/** Tells whether the variable held a function. */
export function importFunction(bash: Bash, key: string, value: string): boolean {
  const name = KEY.exec(key)?.[1];
  const definition = name && parseScript(`${name} ${value}`).statements[0]?.command;
  if (!name || !definition || definition.type !== 'Function') return false;
  bash.functions.set(name, definition);
  bash.exportedFunctions.add(name);
  return true;
}
