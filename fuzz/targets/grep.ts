import { equal, ok } from 'node:assert/strict';
import * as fc from 'fast-check';
import { quote } from 'shlex';
import { Shell } from '../../src/shell/shell.ts';
import { ReusedShell } from '../checks/reused-shell.ts';
import type { Target } from '../harness/target.ts';
import { argumentsLike } from '../inputs/corpus.ts';
import { editedText, jumble, type Language } from '../inputs/edited-text.ts';
import { words } from '../inputs/pieces.ts';

const PATTERNS: Language = {
  samples: argumentsLike(/^grep\n(?:-.*\n)*(.+)/),
  pieces: words(`a b ab . * + ? | ( ) ^ $ [ ] [a-c] [^a] [b-a] [[:alpha:]] [[:a:]] {2} {0} {1,} {,3}
    {3,1} {99} \\( \\) \\| \\{2\\} \\+ \\w \\b \\< \\1 \\ (a|ab) (a*)`),
  brackets: [
    ['(', ')'],
    ['\\(', '\\)*'],
  ],
};
const LINES = ['', 'aab', 'ab-c', '😀b'];
const OPTIONS = ['-E', '-E', '', '-Eiwo', '-x'];
const shell = new ReusedShell(() => new Shell({ files: { a: `${LINES.join('\n')}\n` } }));

/** Extended patterns that mean the same in JavaScript. */
const COMMON = /^(?:[abc.][*+?]?|\[\^?a(?:-c)?\][*+?]?|[|^$]|\([ab|]+\)[*+?]?){1,12}$/;

export const target: Target = {
  inputs: fc.oneof(jumble(PATTERNS), jumble(PATTERNS), editedText(PATTERNS)),
  async check(pattern) {
    const options = OPTIONS[pattern.length % OPTIONS.length] ?? '';
    const { stdout, stderr } = await shell.run(`grep ${options} -e ${quote(pattern)} a`);
    // The engine's word for any pattern that JavaScript refuses.
    ok(!stderr.includes('Invalid range end') || /\[.*-/s.test(pattern), 'it blames a range');
    if (stderr !== '') return 'refused';

    if (options === '-E' && COMMON.test(pattern)) {
      const expected = LINES.filter((line) => new RegExp(pattern, 'u').test(line));
      equal(stdout, expected.map((line) => `${line}\n`).join(''));
    }
    return 'accepted';
  },
};
