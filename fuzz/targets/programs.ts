// The little languages of the everyday programs: ranges, sets, keys, modes, formats and dates.

import { equal, ok } from 'node:assert/strict';
import * as fc from 'fast-check';
import { quote } from 'shlex';
import { Shell } from '../../src/shell/shell.ts';
import { checkWording } from '../checks/refusals.ts';
import type { Target } from '../harness/target.ts';
import { editedText, jumble } from '../inputs/edited-text.ts';
import { words } from '../inputs/pieces.ts';

const TEXT = 'b:2 x\na:10 y\n\nc:1K\n';

interface Subject {
  /** Separated by `;`. */
  readonly samples: string;
  readonly pieces: string;
  /** The command line for the text, which is in `$1`, and word by word after that. */
  readonly line: string;
  /** What it must print whenever it accepts the text. */
  readonly promise?: (stdout: string) => void;
}

const sortedBytes = (text: string): string => Array.from(text).sort().join('');

const SUBJECTS: Readonly<Record<string, Subject>> = {
  cut: {
    samples: '1,3-4;-2;2-',
    pieces: '0 1 2 9 - , 99999999999999999999',
    line: 'cut -c "$1" a && cut --complement -c "$1" a',
    promise: (stdout) => equal(sortedBytes(stdout).trim(), sortedBytes(TEXT).trim()),
  },
  set: {
    samples: 'a-z;[:alpha:]\\n;[x*3]\\141',
    pieces: 'a z - [ ] : * = \\ \\0 \\377 [:upper:] [a*] [a*99999999999] é',
    line: 'tr -d -- "$1" < a && tr -cd -- "$1" < a',
    promise: (stdout) => equal(sortedBytes(stdout), sortedBytes(TEXT)),
  },
  translation: {
    samples: 'A-Z;[x*]y;[:upper:]',
    pieces: 'a z - [ ] : * \\ \\200 [:lower:] [a*] [a*99999999999]',
    line: 'tr -s "[:lower:]0-9" "$1" < a',
  },
  key: {
    samples: '2,2nr;1.2b,1.3;2V',
    pieces: '0 1 2 . , b f g h n r V 99999999999',
    line: 'sort -k "$1" a | sort',
    promise: (stdout) => equal(stdout, '\na:10 y\nb:2 x\nc:1K\n'),
  },
  mode: {
    samples: 'u+x,go-w;755;a=u',
    pieces: 'u g o a + - = r w x X s t , 0 7 8',
    line: 'chmod -- "$1" a && ls -l a',
    promise: (stdout) => ok(/^-(?:[-r][-w][-xsStT]){3} 1 /.test(stdout)),
  },
  number: {
    samples: '1 3;-1 0.5 1;1e2 -7 3',
    pieces: '0 1 9 . - + e inf',
    line: 'seq -w -- "${@:2}" | head -3',
  },
  format: {
    samples: '%03g;%.2f%%;%+8e',
    pieces: '% % 0 1 9 . - + # e f g L 999999999',
    line: 'seq -f "$1" 0.5 2',
  },
  strftime: {
    samples: '%F %T;%-d %^b;%3N %:z',
    pieces: '% % - _ ^ 0 9 : a c F N s V z 999999999',
    line: 'date "+$1"',
  },
  date: {
    samples: '2026-01-31T12:00:00Z;2 hours ago;@86400;Thu, 01 Jan 2026 00:00:05 +0100',
    pieces: '@ 0 1 99 2026 - + : . T Z day month year ago next Jan 99999999999999999999',
    line: 'date -d "$(date -Ins -d "$1" || echo x)" +%Y',
    promise: (stdout) => ok(/^\d{4}\n$/.test(stdout)),
  },
  items: {
    samples: `a 'b c' "d";e\\ f`,
    pieces: `a b ' " \\ {}`,
    line: 'printf %s "$1" | xargs -L1 echo',
  },
  find: {
    samples: '-name a -o ! -type d;( -size +1k -prune );-exec echo {} +',
    pieces: '( ) ! -o -a -name -type -mmin -maxdepth -exec {} + ; * [a-c] f 1',
    line: 'find . "${@:2}"',
  },
  expr: {
    samples: '( 1 + 2 ) * 3;length a | 0;substr abc 1 2',
    pieces: '( ) + - * / % < = | & 0 1 a length index substr',
    line: 'expr "${@:2}"',
  },
};

export const target: Target = {
  inputs: fc.oneof(
    ...Object.entries(SUBJECTS).map(([name, { samples, pieces }]) => {
      const language = { samples: samples.split(';'), pieces: [...words(pieces), ' '] };
      return fc.oneof(editedText(language), jumble(language)).map((text) => `${name} ${text}`);
    }),
  ),
  async check(input) {
    const [name = '', text = ''] = input.split(/ (.*)/s);
    const subject = Object.hasOwn(SUBJECTS, name) ? SUBJECTS[name] : undefined;
    if (!subject) return 'refused';
    const args = [text, ...text.split(' ')].map(quote).join(' ');
    const shell = new Shell({ files: { a: TEXT } });
    const { stdout, stderr, exit } = await shell.run(`set -- ${args}; ${subject.line}`);
    checkWording(stdout + stderr, input);
    if (exit !== 0 || stderr !== '') return 'refused';
    subject.promise?.(stdout);
    return 'accepted';
  },
};
