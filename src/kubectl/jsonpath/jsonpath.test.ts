import { expect, it } from 'vitest';
import { jsonPathFormatter } from '../printers/jsonpath.ts';

const DATA = {
  kind: 'List',
  items: [
    { name: 'a', size: 1, labels: { 'x.io/y': 'z' }, ports: [80, 443] },
    { name: 'b', size: 2, ports: [53] },
    { name: 'c', size: 3, on: true, gone: null },
  ],
};
const render = (template) => jsonPathFormatter(template, false)(DATA);

it.each([
  ['kind={.kind}!', 'kind=List!'],
  ['{$.items[*].name}', 'a b c'],
  ['{.items[-1].name}{.items[1:].size}{.items[::2].name}', 'c2 3a c'],
  ["{.items[0,2]['name','size']}", 'a c 1 3'],
  ['{.items[0].labels.x\\.io/y}', 'z'],
  ['{..name}', 'a b c'],
  ['{.items[0].labels} {.items[0].ports} {.items[2].gone}', '{"x.io/y":"z"} [80,443] null'],
  ['{.items[?(@.size>=2)].name}|{.items[?(@.name!="a")].size}', 'b c|2 3'],
  ['{.items[?(@.on==true)].name}{.items[?(@.labels)].name}', 'ca'],
  ['{range .items[*]}{.name}:{range .ports[*]}{@},{end}{"\\n"}{end}.', 'a:80,443,\nb:53,\nc:\n.'],
  ['{.missing}{.constructor}{.items[0].__proto__}', ''],
])('%s', (template, text) => {
  expect(render(template)).toBe(text);
});

it.each([
  ['{.a', 'error parsing jsonpath {.a, unclosed action'],
  ['{.a[x]}', 'invalid array index x'],
  ['{.a[?(@.b}', 'unterminated filter'],
  ['{%}', "unrecognized character in action: U+0025 '%'"],
  ['{.items[3]}', 'array index out of bounds: index 3, length 3'],
  ['{.items[?(@.size=="1")]}', 'incompatible types for comparison'],
  ['{end}', 'not in range, nothing to end'],
  ['{.kind[0]}', 'string is not array or slice'],
])('refuses %s', (template, message) => {
  expect(() => render(template)).toThrow(message);
});

it('refuses a template whose results multiply', () => {
  const nested = JSON.parse(`${'['.repeat(30)}1${']'.repeat(30)}`);
  const format = jsonPathFormatter(`{${'[0,0,0]'.repeat(30)}}`, false);
  expect(() => format(nested)).toThrow("the template's work is over the limit");
});
