import * as fc from 'fast-check';
import { checkScript } from '../checks/scripts.ts';
import type { Target } from '../harness/target.ts';
import { editedText, jumble, type Language } from '../inputs/edited-text.ts';
import { words } from '../inputs/pieces.ts';

const PROGRAMS: Language = {
  samples: [
    'NR > 1 && $2 ~ /^[a-z]+,/ { sum[$1] += $3 }\nEND { for (k in sum) print k, sum[k] }',
    '{ printf "%-10s %5.2f %c %*d %x %g\\n", $1, $3 / 4, 65, 3, NR, 255, 1e9 }',
    'BEGIN { FS = "," ; RS = "" }\n{ $3 = substr($1, 2, 3) ; NF = 4 ; print > "b" }',
    'function f(n, a) { return n < 2 ? 1 : n * f(n - 1) }\n/web/, NF == 0 { print f(3) ; next }',
    '{ gsub(/e|b/, "<&>") ; print split($0, p, " ") , match($0, /(.)1/, m) , m[1] }',
    'BEGIN { while ((getline line < "a") > 0) print gensub(/(.)/, "\\\\1.", 2, line) | "sort" }',
  ],
  pieces: words(`{ } ( ) [ ] ; , " / $ $0 NF RS FS OFMT CONVFMT ARGC = += ++ - ! ^ % ~ < > | ? : in
    if else do for while break next exit return delete getline print printf length sub close
    log(-1) 1e999 -1 0.5 "%d" "%.99f" "%*s" \\`),
  brackets: [
    ['(', ')'],
    ['{', '}'],
    ['a[', ']'],
    ['- ', ' 1'],
  ],
};

export const target: Target = {
  inputs: fc.oneof(editedText(PROGRAMS), editedText(PROGRAMS), jumble(PROGRAMS)),
  check: (program) => checkScript('awk -f script a', program),
};
