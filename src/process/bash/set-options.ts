// The options that `set` and `bash` share.

import { notModelled } from '../errors.ts';
import type { Bash, ShellOption } from './bash.ts';
import { OPTION_LETTERS } from './expand/parameters.ts';

const SET_OPTIONS: readonly ShellOption[] = [...Object.values(OPTION_LETTERS), 'pipefail'];

const LETTERS = new Map<string, string>(Object.entries(OPTION_LETTERS));
const ADVICE = `Modelled options: -${[...LETTERS.keys()].join(' -')} -o pipefail.`;

interface Applied {
  readonly operands: string[];
  /** Those of the caller's own letters that were given, and `-` for a `--`. */
  readonly given: Set<string>;
}

/** Applies leading words such as `-eu`, `+e` and `-o pipefail`. */
export function applyOptions(
  { options }: Bash,
  name: string,
  args: readonly string[],
  ownLetters = '',
): Applied {
  const given = new Set<string>();
  const rest = args.toReversed();
  while (/^[-+]./.test(rest.at(-1) ?? '') && !given.has('-')) {
    const word = rest.pop() ?? '';
    if (/^--./.test(word)) throw notModelled(`${name} ${word}`, ADVICE);
    for (const letter of word.slice(1)) {
      if (`${ownLetters}-`.includes(letter)) {
        given.add(letter);
        continue;
      }
      const wanted = letter === 'o' ? rest.pop() : LETTERS.get(letter);
      const option = SET_OPTIONS.find((known) => known === wanted);
      const shown = `${name} ${word.charAt(0)}${letter} ${wanted ?? ''}`.trim();
      if (!option) throw notModelled(shown, ADVICE);
      if (word.startsWith('-')) options.add(option);
      else options.delete(option);
    }
  }
  return { operands: rest.reverse(), given };
}
