// The syntax, and the small programs. kubectl, DNS and Terraform have targets of their own.

import { deepEqual, equal, ok } from 'node:assert/strict';
import * as fc from 'fast-check';
import { quote } from 'shlex';
import { ProgramError } from '../../src/process/errors.ts';
import { SHELL_LIMITS } from '../../src/process/limits.ts';
import { Shell } from '../../src/shell/shell.ts';
import recording from '../../conformance/recordings/bash.json' with { type: 'json' };
import { awaitedLine } from '../../src/process/bash/command-assembler.ts';
import { parseScript } from '../../src/process/bash/syntax/parse.ts';
import { checkWording, orRefusal } from '../checks/refusals.ts';
import type { Target } from '../harness/target.ts';
import { COMMAND_LINES } from '../inputs/corpus.ts';
import { editedText, jumble, type Language } from '../inputs/edited-text.ts';
import { phrases } from '../inputs/phrases.ts';
import { words } from '../inputs/pieces.ts';

const files = { a: 'b 2\na 10\na 10\n', 'dir/b': 'é\n', 'run.sh': 'echo $x; bash run.sh\n' };
const RECORDED_LINES = COMMAND_LINES.filter(
  (line) => /[|;&<>$]/.test(line) && line.length < 200,
).map((line) => line.replace(/\b(?:kubectl|terraform|dig|coredns|resolve)\b/g, 'echo'));
const BASH_LINES = recording.cases.flatMap(({ script }) => script.split('\n'));
const SCRIPTS: Language = {
  samples: [...RECORDED_LINES, ...BASH_LINES],
  pieces: [
    ...words(`| || && ; > >> < 2>&1 &> <<< <<E <<-'E' $( ) $x \${x} "$x" $? $'\\x41' $'\\u{' " ' \\ * ?
      {a,b} $(( \` # x=$x$x __proto__=1 $__proto__ dir/* ../a /dev/null /tmp/ >constructor a a`),
    ...[
      '\n',
      '\nE\n',
      '\\\n',
      ' ',
      ' ',
      ' ',
      '! ',
      'echo ',
      'echo -e ',
      'printf ',
      'read ',
      'declare ',
      'cat -n ',
      'ls -a ',
      'rm ',
    ],
    ...['sort -t: -k2,2nr ', 'uniq -c ', 'wc ', 'head -n', 'tail -n +', 'grep -oA1 ', 'sleep '],
    ...['bash run.sh', 'set -euo pipefail;', 'exit '],
    ...['for x in ', 'while ', 'if ', '; then ', '; fi', '; do ', '; done', 'case ', ';; esac'],
    ...['f() ', 'trap ', 'kill ', 'wait', 'eval ', 'alias x=', 'cd ', 'local ', 'getopts '],
    ...words(`& (( )) [[ ]] [ ] =~ -eq %s %*.5e %b ** ++ ?: 0x 2# @ :- // :-1 <( {1..3} x=( x[`),
  ],
  brackets: [
    ['$((', '))'],
    ['${x', '}'],
    ['{ ', '; }'],
    ['$(echo ', ')'],
    ['"$(', ')"'],
    ['{', ',}'],
  ],
};
const PIPELINES = phrases({
  LINE: [
    'SOURCE | FILTER',
    'SOURCE | FILTER | FILTER > FILE; SOURCE',
    'x=$(SOURCE); FILTER <<< "$x"',
  ],
  SOURCE: ['cat FILE FILE', 'ls -a FILE', 'echo -e "$x\\tFILE"', 'rm FILE', 'bash -e FILE', 'help'],
  FILTER: [
    ...['sort -ORDER', 'sort -ORDER -kCOUNT,COUNT -t " "', 'uniq -c', 'uniq -d', 'wc -m FILE'],
    ...['head -n COUNT', 'tail -n COUNT', 'grep -C COUNT -n a', 'grep -c -m COUNT a FILE'],
  ],
  FILE: words('a a dir/b dir run.sh * __proto__'),
  ORDER: words('n r u f b nru'),
  COUNT: words('0 1 2 +2 -1'),
});
/** About 30 s. A loop that sleeps may otherwise use more CPU time than the fuzzer waits for. */
const limits = { years: 1e-6 };
/** Syntax errors share one, since it must stay as it is. */
const untouched = new Shell({ files });

export const target: Target = {
  inputs: fc.oneof(
    editedText(SCRIPTS),
    editedText(SCRIPTS),
    jumble(SCRIPTS),
    jumble(SCRIPTS),
    PIPELINES,
  ),
  async check(line) {
    awaitedLine(line);
    ok((await untouched.complete(line)).start <= line.length);
    const parsed = orRefusal(ProgramError, () => parseScript(line));
    const isRefused = parsed instanceof ProgramError || parsed.problem !== undefined;
    const { stdout, stderr, exit } = await (
      isRefused ? untouched : new Shell({ files, limits })
    ).run(line);
    checkWording(stdout + stderr, line);
    if (isRefused) {
      ok(exit !== 0 && stderr !== '' && stdout === '');
      deepEqual(Object.fromEntries(untouched.files), files);
    }
    // The shell reads CRLF as a newline, even in quotes.
    // A shorter line cannot reach the limit on substitutions, which counts quoted ones too.
    if (line.length < 2 * SHELL_LIMITS.openers && !line.includes('\r\n')) {
      equal((await untouched.run(`cat <<< ${quote(line)}`)).stdout, `${line}\n`);
    }
    return isRefused ? 'refused' : 'accepted';
  },
};
