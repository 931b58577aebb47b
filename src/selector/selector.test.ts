import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { goQuote } from '../text/go-quote.ts';
import { explain } from './explain.ts';
import { formatRequirement, formatSelector } from './format.ts';
import { LabelIndex } from './label-index.ts';
import { matches } from './match.ts';
import { parseSelector, SelectorSyntaxError } from './parse.ts';
import { fromLabelSelector, toLabelSelector } from './structured.ts';
import { labelValueProblems } from './validate.ts';
import { validateLabelSelector } from './validate-structured.ts';

const key = fc.constantFrom('app', 'env', 'in', 'constructor', 'example.com/team');
const value = fc.constantFrom('', 'web', 'Web', 'notin', '1', '007', '10');
const labels = fc.dictionary(key, value);
const requirement = fc.oneof(
  fc.record({ key, operator: fc.constantFrom('=', '==', '!='), values: fc.tuple(value) }),
  fc.record({
    key,
    operator: fc.constantFrom('in', 'notin'),
    values: fc.uniqueArray(value, { minLength: 1 }).map((values) => values.toSorted()),
  }),
  fc.record({ key, operator: fc.constantFrom('exists', '!'), values: fc.constant([]) }),
  fc.record({ key, operator: fc.constantFrom('>', '<'), values: fc.constant(['5']) }),
);
const selector = fc.array(requirement, { maxLength: 4 });

function syntaxError(source) {
  try {
    parseSelector(source);
  } catch (error) {
    return error;
  }
  return undefined;
}

describe('parsing', () => {
  test.each([
    ['app=web or app=api', 'or', 'comma'],
    ['app IN (web)', 'IN', 'operator'],
    ['app=web,-env', '-env', 'key'],
    ['app in (web,w*)', 'w*', 'value'],
    ['rank>high', 'high', 'integer'],
    ['app in web', 'web', 'set'],
    ['app=web,\u3000env', '\u3000env', 'key'],
  ])('%s is refused at "%s"', (source, culprit, expected) => {
    const error = syntaxError(source);
    expect(source.slice(error.start, error.end)).toBe(culprit);
    expect(error.expected).toBe(expected);
  });

  test('a selector that stops short is refused at its end', () => {
    expect(syntaxError('app in (web')).toMatchObject({ start: 11, end: 11 });
  });

  test('several bad values are reported together', () => {
    expect(syntaxError('a in (y*,x*)').message).toMatch(
      /^unable to parse requirement: \[values\[0\]\[a\]: Invalid value: "x\*".*, values\[1\]\[a\]: Invalid value: "y\*".*\]$/,
    );
  });

  test('what is printed parses back to the same requirements', async () => {
    await fc.assert(
      fc.property(selector, (requirements) => {
        expect(parseSelector(requirements.map(formatRequirement).join(','))).toEqual(requirements);
      }),
    );
  });

  test('any text gives a selector or an error that points into the text', async () => {
    const piece = fc.oneof(
      key,
      value,
      fc.constantFrom(...'=!(),<> '),
      fc.string({ unit: 'binary' }),
    );
    await fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        const source = pieces.join('');
        const error = syntaxError(source);
        if (!error) return;
        expect(error).toBeInstanceOf(SelectorSyntaxError);
        expect(error.start).toBeLessThanOrEqual(error.end);
        expect(error.end).toBeLessThanOrEqual(source.length);
      }),
      { numRuns: 2000 },
    );
  });
});

describe('matching', () => {
  test('each requirement gets its own verdict', () => {
    const verdicts = explain(parseSelector('app=web,env!=prod,!app,rank>2,tier in (a)'), {
      app: 'web',
      rank: 'high',
      tier: 'b',
    });
    expect(verdicts.map(({ holds, finding }) => [holds, finding])).toEqual([
      [true, 'listed'],
      [true, 'absent'],
      [false, 'present'],
      [false, 'not-a-number'],
      [false, 'unlisted'],
    ]);
  });

  test('inherited properties are not labels', () => {
    expect(matches(parseSelector('constructor'), {})).toBe(false);
    expect(matches(parseSelector('constructor=x'), { constructor: 'x' })).toBe(true);
  });

  test('the manifest form is valid and selects the same objects', async () => {
    await fc.assert(
      fc.property(selector, labels, (requirements, candidate) => {
        const structured = toLabelSelector(requirements);
        expect(structured === undefined).toBe(/[<>]/.test(formatSelector(requirements)));
        if (!structured) return;
        expect(validateLabelSelector(structured, 'selector')).toEqual([]);
        expect(matches(fromLabelSelector(structured), candidate)).toBe(
          matches(requirements, candidate),
        );
      }),
      { numRuns: 1000 },
    );
  });
});

describe('the index', () => {
  test('answers as a scan does, through any changes', async () => {
    const change = fc.tuple(fc.nat(9), fc.option(labels));
    await fc.assert(
      fc.property(fc.array(change, { maxLength: 40 }), selector, (changes, requirements) => {
        const index = new LabelIndex();
        const plain = new Map();
        for (const [id, next] of changes) {
          for (const collection of [index, plain]) {
            if (next) collection.set(id, next);
            else collection.delete(id);
          }
        }
        const scanned = [...plain.keys()].filter((id) => matches(requirements, plain.get(id)));
        expect(index.select(requirements).sort()).toEqual(scanned.sort());
      }),
      { numRuns: 500 },
    );
  });

  test('examines only the candidates of the narrowest requirement', () => {
    const examined = new Set();
    const index = new LabelIndex();
    for (let id = 0; id < 1000; id += 1) {
      const get = (target, name) => examined.add(id) && target[name];
      index.set(id, new Proxy({ env: 'prod', app: `app-${id % 500}` }, { get }));
    }
    examined.clear();
    expect(index.select(parseSelector('env=prod,app=app-7'))).toEqual([7, 507]);
    expect([...examined]).toEqual([7, 507]);
  });
});

test('length limits count bytes', () => {
  expect(labelValueProblems('あ'.repeat(22))[0]).toBe('must be no more than 63 characters');
  expect(labelValueProblems('あ'.repeat(21))).toHaveLength(1);
});

test('quoting escapes what Go cannot print', () => {
  expect(goQuote('a"\\\t\x01ウ\u3000')).toBe('"a\\"\\\\\\t\\x01ウ\\u3000"');
});
