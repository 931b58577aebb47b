import * as fc from 'fast-check';
import { KubectlError } from '../../src/kubectl/errors.ts';
import { goTemplatePrinter } from '../../src/kubectl/printers/go-template.ts';
import { DEPLOYMENT } from '../checks/application.ts';
import { checkWording, orRefusal } from '../checks/refusals.ts';
import type { Target } from '../harness/target.ts';
import { editedText, jumble, type Language } from '../inputs/edited-text.ts';
import { phrases } from '../inputs/phrases.ts';
import { words } from '../inputs/pieces.ts';

const TEMPLATES: Language = {
  samples: [
    '{{range .items}}{{.metadata.name}}{{"\\n"}}{{end}}',
    '{{range $k, $v := .metadata}}{{printf "%-10s %v" $k $v}}{{else}}none{{end}}',
    '{{define "a"}}{{with .spec}}{{template "a" .}}{{end}}{{end}}{{template "a" .}}',
    '{{- $n := len .items -}} {{/* count */}}{{if gt $n 1}}{{index .items 0 "kind" | js}}{{end}}',
  ],
  pieces: [
    ...words(`{{ }} ( ) | := = , $ $x . .items .spec .constructor {{end}} {{else}} {{break}} nil /* */
      "a" "\\xff" \`a\` 'a' 0x1F 1e308 09 1_0 %d %[2]*d %.9999f index slice printf`),
    ...[
      '{{- ',
      ' -}}',
      '{{range 99999999}}',
      '{{range .items}}',
      '{{if .}}',
      '{{template "output" .}}',
    ],
  ],
  brackets: [
    ['(', ')'],
    ['{{with .}}', '{{end}}'],
  ],
};
const ACTIONS = phrases({
  TEMPLATE: [
    '{{PIPELINE}}',
    '{{range $i, $e := PIPELINE}}{{$i}}{{CALL}}{{end}}',
    '{{with $x := PIPELINE}}{{$x = CALL}}{{else}}{{CALL}}{{end}}',
  ],
  PIPELINE: ['CALL', 'CALL | NAME', 'NAME (CALL) VALUE'],
  CALL: ['VALUE', 'NAME VALUE', 'NAME VALUE VALUE', 'printf "%FLAGVERB" VALUE VALUE'],
  NAME: words('and or not eq lt len index slice exists print html js urlquery base64decode call'),
  VALUE: words(
    '. $ .items .kind .spec.replicas .odd .odd.none .missing 0 2 -1 1.5 "kind" "YQ==" nil',
  ),
  FLAG: ['', '-8', '08.3', '+', '#', ' ', '*', '[2]', '.0'],
  VERB: words('v v s d q x f e g t T c U'),
});
const odd = { half: 0.5, none: null, constructor: [[], [1, 'é']] };
const DATA = JSON.stringify({ ...DEPLOYMENT, odd, items: [DEPLOYMENT, odd] });

export const target: Target = {
  inputs: fc.oneof(
    ACTIONS,
    editedText(TEMPLATES),
    jumble(TEMPLATES).map((action) => `{{${action}}}`),
  ),
  check(input) {
    let printed = '';
    const refusal = orRefusal(KubectlError, () =>
      goTemplatePrinter(input, true, (text) => (printed += text))(DATA),
    );
    checkWording(printed + (refusal?.message ?? ''), input);
    return refusal ? 'refused' : 'accepted';
  },
};
