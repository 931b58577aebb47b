import { goPrint } from '../../cluster/go-json.ts';
import type { Context } from '../command.ts';
import { KubectlError, overLimit } from '../errors.ts';
import { readTemplateFile, type Output } from '../flags/output.ts';
import { evaluateTemplate } from '../jsonpath/evaluate.ts';
import { completePath, parseTemplate, type Template } from '../jsonpath/parse.ts';
import { KUBECTL_LIMITS } from '../limits.ts';
import { NONE } from './cells.ts';
import { outputLimiter } from './output-limit.ts';

export interface Column {
  header: string;
  template: Template;
}

export const COLUMN_FORMATS = ['custom-columns', 'custom-columns-file'];

export function checkColumnCount(count: number): void {
  const limit = KUBECTL_LIMITS.columns;
  if (count > limit) throw overLimit('this table', limit, 'columns');
}

export function parseColumns(spec: string): Column[] {
  const columns = spec.split(',');
  checkColumnCount(columns.length);
  return columns.map((column) => {
    const [header = '', path] = column.split(/:(.*)/s);
    if (path !== undefined) return { header, template: parseTemplate(completePath(path)) };
    const expected = '<header>:<json-path-expr>';
    throw new KubectlError(`unexpected custom-columns spec: ${column}, expected ${expected}`);
  });
}

function parseColumnFile(text: string): Column[] {
  const lines = text.match(/.*\r?\n|.+/g) ?? [];
  const [headers, paths] = lines.slice(0, 2).map((line): string[] => line.match(/\S+/g) ?? []);
  if (!headers || !paths) {
    throw new KubectlError(
      `invalid template, missing ${headers ? 'spec' : 'header'} line. Expected format is one line ` +
        'of space separated headers, one line of space separated column specs.',
    );
  }
  if (headers.length !== paths.length) {
    throw new KubectlError(
      `number of headers (${headers.length}) and field specifications (${paths.length}) don't match`,
    );
  }
  checkColumnCount(headers.length);
  return paths.map((path, index) => ({
    header: headers[index] ?? '',
    template: parseTemplate(completePath(path)),
  }));
}

export function columnsOf(context: Context, { format, argument }: Output): Column[] {
  if (!argument)
    throw new KubectlError('custom-columns format specified but no custom columns given');
  if (format === 'custom-columns') return parseColumns(argument);
  return parseColumnFile(readTemplateFile(context, 'template', argument));
}

export function customRows(columns: readonly Column[], objects: readonly unknown[]): string[][] {
  const limited = outputLimiter();
  return objects.map((object) =>
    columns.map(({ template }) => {
      const values = evaluateTemplate(template, object).flat();
      return values.length > 0 ? values.map((value) => limited(goPrint(value))).join(',') : NONE;
    }),
  );
}
