import type { TestBinaryExpression, TestExpression } from 'unbash';
import { onFirstUse, type Task } from '../../task.ts';
import type { Bash } from '../bash.ts';
import { calculate } from '../calculate.ts';
import { Pattern } from '../../pattern.ts';
import { expandPattern, expandText } from '../expand/words.ts';
import { LineAbort } from '../jumps.ts';
import { trace } from '../trace.ts';
import { INTEGER_TESTS, TEXT_TESTS, UNARY_TESTS } from './operators.ts';

const expressions = onFirstUse(() => import('./regular-expression.ts'));

const [TRUE, FALSE] = [0, 1];

function statusOf(isTrue: boolean | undefined): number {
  return isTrue ? TRUE : FALSE;
}

function* compare(bash: Bash, { operator, left, right }: TestBinaryExpression): Task<number> {
  const text = yield* expandText(bash, left);
  const isPattern = operator.includes('=');
  const other = yield* isPattern ? expandPattern(bash, right) : expandText(bash, right);
  yield* trace(bash, () => `[[ ${text || "''"} ${operator} ${other || "''"} ]]`);
  if (operator === '=~') return (yield* expressions()).matchExpression(bash, text, other);
  if (isPattern)
    return statusOf(new Pattern(bash.process, other).matches(text) === (operator !== '!='));
  const integerTest = INTEGER_TESTS.get(operator);
  if (!integerTest) return statusOf(TEXT_TESTS.get(operator)?.(text, other, bash));
  try {
    const first = yield* calculate(bash, text, '[[: ');
    return statusOf(integerTest(first, yield* calculate(bash, other, '[[: ')));
  } catch (error) {
    if (error instanceof LineAbort) return FALSE;
    throw error;
  }
}

/** Returns the exit status of `[[ … ]]`. */
export function* evaluateTest(bash: Bash, test: TestExpression): Task<number> {
  switch (test.type) {
    case 'TestGroup':
      return yield* evaluateTest(bash, test.expression);
    case 'TestNot': {
      const status = yield* evaluateTest(bash, test.operand);
      return test.negations.length % 2 === 1 ? statusOf(status !== TRUE) : status;
    }
    case 'TestLogical': {
      let status = TRUE;
      for (const operand of test.operands) {
        status = yield* evaluateTest(bash, operand);
        if ((status === TRUE) === (test.operator === '||')) break;
      }
      return status;
    }
    case 'TestUnary': {
      const operand = yield* expandText(bash, test.operand);
      yield* trace(bash, () => `[[ ${test.operator} ${operand || "''"} ]]`);
      return statusOf(UNARY_TESTS.get(test.operator)?.(operand, bash));
    }
    case 'TestBinary':
      return yield* compare(bash, test);
  }
}
