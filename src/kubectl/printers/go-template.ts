import { goQuote } from '../../text/go-quote.ts';
import { KubectlError } from '../errors.ts';
import { execute } from '../go-template/execute.ts';
import { display } from '../go-template/format-value.ts';
import { parseGoTemplate } from '../go-template/parse.ts';
import type { Template } from '../go-template/tree.ts';
import { decodeJson, TemplateError } from '../go-template/values.ts';

function parse(source: string): Template {
  try {
    return parseGoTemplate(source);
  } catch (error) {
    if (!(error instanceof TemplateError)) throw error;
    throw new KubectlError(`error parsing template ${source}, ${error.message}`);
  }
}

/** A template that fails has still printed its output so far, and kubectl adds the data to that. */
export function goTemplatePrinter(
  source: string,
  allowsMissingKeys: boolean,
  out: (text: string) => void,
): (json: string) => void {
  const template = parse(source);
  return (json) => {
    const data = decodeJson(json);
    const { text, problem } = execute(template, data, allowsMissingKeys);
    out(text);
    if (problem === undefined) return;
    out(
      `Error executing template: ${problem}. Printing more information for debugging the template:\n` +
        `\ttemplate was:\n\t\t${source}\n` +
        `\traw data was:\n\t\t${json}\n` +
        `\tobject given to template engine was:\n\t\t${display(data)}\n\n`,
    );
    throw new KubectlError(`error executing template ${goQuote(source)}: ${problem}`);
  };
}
