import * as fc from 'fast-check';
import { checkScript } from '../checks/scripts.ts';
import type { Target } from '../harness/target.ts';
import { editedText, jumble, type Language } from '../inputs/edited-text.ts';
import { words } from '../inputs/pieces.ts';

const SCRIPTS: Language = {
  samples: [
    's/\\([a-z]*\\) \\(.*\\)/\\2 \\u\\1/gp',
    's|(web|api)[[:space:]]+[0-9]{1,3}|<&>|I',
    '/web/,+1{h;d}\n$G',
    ':a\n$!{N;ba}\ny/ab\\n/AB,/',
    '2a\\\n  text\n0~2c x\n1r a\n$w b',
  ],
  pieces: words(`s/ / // ; { } , ! $ 1 0 ~ + a\\ i c y/ n N D P G x l q = :a ta \\( \\) ( ) [ ] [^
    [:alpha:] * \\{2\\} {2,} \\| \\< \\> \\b \\w \\1 \\n \\x41 \\U & g M`),
  brackets: [
    ['{', '}'],
    ['\\(', '\\)*'],
    ['(', ')+'],
  ],
};

export const target: Target = {
  inputs: fc.oneof(editedText(SCRIPTS), jumble(SCRIPTS)),
  check: (script) => checkScript(`sed ${script.length % 2 ? '-E' : ''} -f script a`, script),
};
