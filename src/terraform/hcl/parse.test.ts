import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { planOf, stateAfter, valueOf } from '../testing/scene.ts';
import { toJson } from '../values/json.ts';
import { quoteHcl } from '../values/text.ts';
import { scan } from './scanner.ts';

const FRAGMENTS = [
  ...'{ } [ ] ( ) " ${ %{ ~} = => , : ? . ... * - ! + && == # /* */ \\ \' ::'.split(' '),
  ...'a for in if else endif null 1 1.5 var.a upper EOT 東'.split(' '),
  ...['<<EOT\n', '<<-EOT\n', '\n', '\r\n', '\r', ' ', '\t', '\0', '\ud800', 'locals {\n', 'a = '],
];
const soup = fc
  .array(fc.constantFrom(...FRAGMENTS), { maxLength: 25 })
  .map((parts) => parts.join(''));

const SAMPLE = `variable "names" {
  type    = map(object({ size = optional(number, 1) })) # sizes
  default = { a = {}, "b c" = { size = 2 } }
}
/* A comment
   of two lines. */
resource "terraform_data" "a" {
  for_each = { for name, it in var.names : upper(name) => it if it.size > 0 }
  input    = <<-EOT
    %{ for n in range(each.value.size) ~}
    \${each.key}-\${n == 0 ? "first" : format("%02d", n)}
    %{ endfor ~}
  EOT
}
output "ids" { value = values(terraform_data.a)[*].input }
`;

describe('any text', () => {
  it('is covered by its tokens, in order', async () => {
    await fc.assert(
      fc.property(soup, (text) => {
        let offset = 0;
        for (const { range, text: lexeme } of scan({ name: 'a', text })) {
          expect(range.start).toBeGreaterThanOrEqual(offset);
          expect(text.slice(range.start, range.end)).toBe(lexeme);
          offset = range.end;
        }
        expect(offset).toBe(text.length);
      }),
    );
  });
});

describe('a file as people save it', () => {
  it.each([
    ['CRLF', SAMPLE.replaceAll('\n', '\r\n')],
    ['a byte order mark', `\uFEFF${SAMPLE}`],
    ['no final newline', SAMPLE.trimEnd()],
    ['tabs', SAMPLE.replace(/^ {2}(?=\w)/gm, '\t')],
  ])('%s', (_, text) => {
    expect(planOf(SAMPLE).text).toContain('B C-01');
    expect(planOf(text).text).toBe(planOf(SAMPLE).text);
  });
});

describe('what is written is what is read', () => {
  const text = fc
    .oneof(
      fc.string({ unit: 'grapheme' }),
      soup,
      fc.constantFrom('__proto__', 'constructor', 'for'),
    )
    .map((each) => each.toWellFormed().normalize('NFC'))
    // HCL cannot spell a sign that is followed by an escaped sequence.
    .filter((each) => !/\$\$\{|%%\{/.test(each));
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      text,
      fc.integer(),
      fc.boolean(),
      fc.constant(null),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(text, tie('value'), { maxKeys: 3 }),
    ),
  }));
  const write = (each) => {
    if (typeof each === 'string') return quoteHcl(each);
    if (Array.isArray(each)) return `[${each.map(write).join(',\n')}]`;
    if (each === null || typeof each !== 'object') return String(each);
    return `{\n${Object.entries(each)
      .map(([key, item]) => `${quoteHcl(key)} = ${write(item)}\n`)
      .join('')}}`;
  };

  it('for any literal value', async () => {
    await fc.assert(
      fc.property(value, (each) => {
        const { outputs } = stateAfter(`output "o" {\nvalue = [${write(each)}]\n}`);
        expect(JSON.parse(toJson(outputs.get('o').value))).toEqual(
          JSON.parse(JSON.stringify([each])),
        );
      }),
    );
  });

  it('for arithmetic, with the usual precedence', async () => {
    const term = fc.tuple(fc.constantFrom('+', '-', '*'), fc.integer({ min: -99, max: 99 }));
    await fc.assert(
      fc.property(fc.array(term, { maxLength: 12 }), (terms) => {
        const products = [1n];
        for (const [operator, operand] of terms) {
          if (operator === '*') products.push(products.pop() * BigInt(operand));
          else products.push(BigInt(operator === '-' ? -operand : operand));
        }
        expect(valueOf(`1 ${terms.flat().join(' ')}`)).toBe(
          String(products.reduce((a, b) => a + b)),
        );
      }),
    );
  });
});
