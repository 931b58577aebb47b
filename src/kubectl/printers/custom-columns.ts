import { goPrint } from '../../cluster/go-json.ts';
import { KubectlError } from '../errors.ts';
import { evaluateTemplate } from '../jsonpath/evaluate.ts';
import { completePath, parseTemplate, type Template } from '../jsonpath/parse.ts';
import { formatRows } from './align.ts';
import { NONE } from './cells.ts';
import { outputLimiter } from './output-limit.ts';

function readColumn(column: string): { header: string; template: Template } {
  const [header = '', path] = column.split(/:(.*)/s);
  if (path === undefined) {
    const expected = '<header>:<json-path-expr>';
    throw new KubectlError(`unexpected custom-columns spec: ${column}, expected ${expected}`);
  }
  return { header, template: parseTemplate(completePath(path)) };
}

export function customColumnsFormatter(
  spec: string,
  withHeaders: boolean,
): (objects: readonly unknown[]) => string {
  if (spec === '') {
    throw new KubectlError('custom-columns format specified but no custom columns given');
  }
  const columns = spec.split(',').map(readColumn);
  return (objects) => {
    const limited = outputLimiter();
    const rows = objects.map((object) =>
      columns.map(({ template }) => {
        const values = evaluateTemplate(template, object).flat();
        return values.length > 0 ? values.map((value) => limited(goPrint(value))).join(',') : NONE;
      }),
    );
    return formatRows(withHeaders ? [columns.map(({ header }) => header), ...rows] : rows);
  };
}
