import { goJson } from '../../cluster/go-json.ts';
import { goQuote } from '../../text/go-quote.ts';
import { KubectlError } from '../errors.ts';
import { evaluateTemplate } from '../jsonpath/evaluate.ts';
import { JsonPathError, parseTemplate } from '../jsonpath/parse.ts';
import { formatJson } from './json.ts';
import { outputLimiter } from './output-limit.ts';

function explained<Result>(explain: (cause: string) => string, act: () => Result): Result {
  try {
    return act();
  } catch (error) {
    throw error instanceof JsonPathError ? new KubectlError(explain(error.message)) : error;
  }
}

/** kubectl goes on to dump the object in Go's syntax, which we leave out. */
function executionProblem(source: string, cause: string): string {
  return (
    `error executing jsonpath ${goQuote(source)}: Error executing template: ${cause}. ` +
    `Printing more information for debugging the template:\n\ttemplate was:\n\t\t${source}`
  );
}

export function jsonPathFormatter(source: string, asJson: boolean): (value: unknown) => string {
  const template = explained(
    (cause) => `error parsing jsonpath ${source}, ${cause}`,
    () => parseTemplate(source),
  );
  return (value) => {
    const results = explained(
      (cause) => executionProblem(source, cause),
      () => evaluateTemplate(template, value),
    );
    const limited = outputLimiter();
    const format = (found: unknown): string =>
      limited(typeof found === 'string' && !asJson ? found : goJson(found));
    const texts = results.map((values) => values.map(format).join(' '));
    return (asJson ? results.map((values) => formatJson(values)) : texts).join('');
  };
}
