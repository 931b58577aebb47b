// conformance/cases/go-templates holds the language to real kubectl. These are our own bounds.

import { expect, it } from 'vitest';
import { goTemplatePrinter } from '../printers/go-template.ts';

const run = (source) => () => goTemplatePrinter(source, true, () => {})('{"list":[1,2,3]}');

it.each([
  ['a long template', 'a'.repeat(100_001), 'limit of 100000 characters'],
  ['deep parentheses', `{{${'('.repeat(20_000)}`, 'limit of 100 levels'],
  ['deep actions', '{{if 1}}'.repeat(10_000), 'limit of 100 levels'],
  ['a long chain of else if', `{{if 0}}${'{{else if 0}}'.repeat(5000)}`, 'limit of 100 levels'],
  ['a template that includes itself', '{{template "output" .}}', 'limit of 100 levels'],
  ['a long loop', '{{range 9999999999}}{{end}}', 'limit of 2000000 steps'],
  ['text that doubles', '{{$a := "a"}}{{range 99}}{{$a = print $a $a}}{{end}}', 'limit of 8000000'],
  ['wide padding', '{{range 9}}{{printf "%999999d" 1}}{{end}}', 'limit of 8000000 characters'],
  ['work on long text', '{{$a := printf "%999999d" 1}}{{range 999}}{{len $a}}{{end}}', 'steps'],
])('stops %s', (_, source, message) => {
  expect(run(source)).toThrow(message);
});

it.each(['{{1i}}', '{{printf "%x" 1.5}}', '{{printf "%p" .list}}', '{{printf "%+q" "a"}}'])(
  'says that %s is not modelled',
  (source) => {
    expect(run(source)).toThrow(/^matchbook: .* is not modelled/);
  },
);
