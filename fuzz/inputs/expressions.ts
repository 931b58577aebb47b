// HCL expressions built from the grammar, so that every function meets every sort of value.

import * as fc from 'fast-check';
import { BUILTINS } from '../../src/terraform/hcl/functions/table.ts';
import { phrases } from './phrases.ts';
import { ODD_PIECES, oneOf, words } from './pieces.ts';

const LITERALS = words(`0 1 2 -1 0.5 1e30 true false null "" "a" "1" "a,b" "%s" "%5.2f%v"
  "10.0.0.0/8" "a\\nb" "[1,{}]" "__proto__" [] {} ["a","b"] [1,"a",null] [[1],[]] {a=1}
  {constructor="a",b=[]} toset(["b","a"]) tolist([1,2]) tomap({a=["b"]}) tostring(null)`);

/** Each `_` takes an expression. */
const FORMS = [
  ...['[_, _]', '{ a = _, b = _ }', '{ (_) = _ }', '(_ ? _ : _)', '(true ? _ : _)', '-_', '!_'],
  ...['_[_]', '(_).a', '(_)[*]', '(_)[*].a', '"a${_}"', '"%{ for v in _ }${v}%{ endfor }"'],
  ...['[for k, v in _ : [k, v]]', '{ for v in _ : v => _... if _ }'],
  ...['concat(_...)', 'toset([_, _])'],
  ...words('+ - * / % == != < && ||').map((operator) => `(_ ${operator} _)`),
];

function callOf(name: string, count: number): string {
  return `${name}(${Array(count).fill('_').join(', ')})`;
}

const CALLS = [...BUILTINS].flatMap(([name, { parameters, rest }]) =>
  (rest ? [0, 1, 2] : [0]).map((more) => callOf(name, parameters.length + more)),
);

/** Calls whose arguments are near to what the function wants. */
export const LIKELY_CALLS = phrases({
  CALL: [
    ...['format("%FLAGd", NUMBER)', 'format("%FLAGs", TEXT)'],
    ...['format("%FLAG.2f|%[1]v", NUMBER)', 'formatlist("%FLAGv", LIST)'],
    ...['slice(LIST, NUMBER, NUMBER)', 'chunklist(LIST, NUMBER)', 'substr(TEXT, NUMBER, NUMBER)'],
    ...['cidrhost(NETWORK, NUMBER)', 'cidrsubnet(NETWORK, NUMBER, NUMBER)', 'NUMBER / NUMBER'],
    ...['zipmap(LIST, LIST)', 'setproduct(LIST, LIST)', 'range(NUMBER, NUMBER, NUMBER)'],
    '<<-E\n  a\n    ${TEXT}\n  E\n',
  ],
  LIST: ['[]', '[TEXT, TEXT]', 'tolist([NUMBER, NUMBER, NUMBER])'],
  TEXT: words('"" "a" "語😀b"'),
  NETWORK: words('"10.0.0.0/8" "10.1.2.3/30" "0.0.0.0/0"'),
  FLAG: ['', ...words('5 -5 +05 #')],
  NUMBER: words('0 1 1 2 3 -1 0.5 1e30'),
});

export function atoms(references: readonly string[]): fc.Arbitrary<string> {
  return fc.oneof(
    { weight: 9, arbitrary: oneOf([...LITERALS, ...references]) },
    { weight: 1, arbitrary: ODD_PIECES.map((piece) => JSON.stringify(piece)) },
  );
}

export function expressions(atom: fc.Arbitrary<string>, depth: number): fc.Arbitrary<string> {
  const inner = depth === 1 ? atom : fc.oneof(atom, atom, expressions(atom, depth - 1));
  return fc
    .tuple(fc.oneof(oneOf(FORMS), oneOf(CALLS)), fc.tuple(inner, inner, inner))
    .map(([form, parts]) => {
      let used = 0;
      return form.replaceAll('_', () => parts[used++ % parts.length] ?? '');
    });
}
