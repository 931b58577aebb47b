import * as fc from 'fast-check';
import { KubectlError } from '../../src/kubectl/errors.ts';
import { customRows, parseColumns } from '../../src/kubectl/printers/custom-columns.ts';
import { jsonPathFormatter } from '../../src/kubectl/printers/jsonpath.ts';
import { DEPLOYMENT } from '../checks/application.ts';
import { checkWording, orRefusal } from '../checks/refusals.ts';
import type { Target } from '../harness/target.ts';
import { argumentsLike } from '../inputs/corpus.ts';
import { editedText, jumble, type Language } from '../inputs/edited-text.ts';
import { phrases } from '../inputs/phrases.ts';
import { words } from '../inputs/pieces.ts';

const TEMPLATES: Language = {
  samples: argumentsLike(/jsonpath=(.*)/),
  pieces: [
    ...words(`{ } . .. .* [*] [0] [-1] [0:2] [::-1] [0,1] ['kind','spec'] [?( )] @ $ == != < "\\n"
      "\\u00e9" '\\x' .items .items[*] .metadata .spec .name ..name {end} true [?(@.kind=="Deployment")]
      [?(@.n>1)] [?(@.spec)]`),
    ...['range ', '{range .items[*]}', '{range ..}'],
  ],
  brackets: [
    ['[?(@.', ')]'],
    ['}{range .', '}{end}{'],
  ],
};
const PATHS = phrases({
  TEMPLATE: ['{PATH}', '{range PATH}{STEP}{"\\n"}{end}'],
  PATH: words('.itemsPICK .itemsPICK.kind ..constructorPICK STEP'),
  PICK: [
    '[?(@STEP OPERATOR OPERAND)]',
    '[?(@STEP)]',
    '[INDEX]',
    '[INDEX:INDEX:INDEX]',
    '[INDEX,INDEX]',
  ],
  OPERAND: words('1 1.5 true "Deployment" \'a\' @STEP'),
  STEP: words('.n .n .kind .kind .spec .metadata.name .constructor .* ..name'),
  OPERATOR: words('== != < <= > >='),
  INDEX: words('0 1 2 -1'),
});
const odd = { n: 1.5, spec: null, kind: true, constructor: [[], [1, 'a']] };
const LIST = { ...DEPLOYMENT, items: [DEPLOYMENT, odd] };

export const target: Target = {
  inputs: fc.oneof(
    PATHS,
    editedText(TEMPLATES),
    jumble(TEMPLATES).map((path) => `{${path}}`),
  ),
  check(input) {
    const printed = orRefusal(KubectlError, () => jsonPathFormatter(input, false)(LIST));
    const column = orRefusal(KubectlError, () => customRows(parseColumns(`A:${input}`), [LIST]));
    for (const answer of [printed, column]) checkWording(String(answer), input);
    return printed instanceof KubectlError ? 'refused' : 'accepted';
  },
};
