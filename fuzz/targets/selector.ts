import { equal, ok } from 'node:assert/strict';
import * as fc from 'fast-check';
import { formatSelector } from '../../src/selector/format.ts';
import { parseSelector, SelectorSyntaxError } from '../../src/selector/parse.ts';
import { checkWording, orRefusal } from '../checks/refusals.ts';
import { checkSelector } from '../checks/selectors.ts';
import type { Target } from '../harness/target.ts';
import { argumentsLike } from '../inputs/corpus.ts';
import { editedText, jumble, type Language } from '../inputs/edited-text.ts';
import { words } from '../inputs/pieces.ts';

const SELECTORS: Language = {
  samples: argumentsLike(/\n(?:-l\n|--selector=)(.*)/),
  pieces: [...words('= == != ! < > ( ) , ,, () app web a.io/b'), ' in ', ' notin ', ' in (a,b)'],
  brackets: [['(', ')']],
};

export const target: Target = {
  inputs: fc.oneof(editedText(SELECTORS), editedText(SELECTORS), jumble(SELECTORS)),
  check(input) {
    const selector = orRefusal(SelectorSyntaxError, () => parseSelector(input));
    if (selector instanceof SelectorSyntaxError) {
      ok(selector.start <= selector.end && selector.end <= input.length);
      checkWording(selector.message, input);
      return 'refused';
    }
    const printed = formatSelector(selector);
    equal(formatSelector(parseSelector(printed)), printed);
    checkSelector(selector);
    return 'accepted';
  },
};
