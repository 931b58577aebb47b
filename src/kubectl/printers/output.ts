import { goQuote } from '../../text/go-quote.ts';
import { KubectlError, notModelled, overLimit } from '../errors.ts';
import { KUBECTL_LIMITS } from '../limits.ts';
import { cutPair } from '../resources/pairs.ts';
import { formatJson } from './json.ts';
import { jsonPathFormatter } from './jsonpath.ts';
import { qualifiedName, type Printable } from './names.ts';
import { formatYaml } from './yaml.ts';

/** Formats one object, or several as a List. */
export type Formatter = (subject: Printable | readonly Printable[]) => string;

const MODELLED_FORMATS = ['json', 'jsonpath', 'jsonpath-as-json', 'name', 'yaml'];
const OTHER_FORMATS = [
  'go-template',
  'go-template-file',
  'jsonpath-file',
  'template',
  'templatefile',
];
const TABLE_FORMATS = ['custom-columns', 'wide'];
const OTHER_TABLE_FORMATS = ['custom-columns-file'];

function asDocument(subject: Printable | readonly Printable[]): unknown {
  if (!Array.isArray(subject)) return subject;
  return { apiVersion: 'v1', kind: 'List', metadata: { resourceVersion: '' }, items: subject };
}

function checkedDocument(subject: Printable | readonly Printable[]): unknown {
  const limit = KUBECTL_LIMITS.printedObjects;
  if ([subject].flat().length > limit) throw overLimit('this List', limit, 'objects');
  return asDocument(subject);
}

function unknownFormat(output: string, format: string, hasTables: boolean): KubectlError {
  const modelled = hasTables ? [...MODELLED_FORMATS, ...TABLE_FORMATS] : MODELLED_FORMATS;
  const others = hasTables ? [...OTHER_FORMATS, ...OTHER_TABLE_FORMATS] : OTHER_FORMATS;
  if (others.includes(format)) {
    return notModelled(`the output format ${format}`, `Modelled formats: ${modelled.join(', ')}.`);
  }
  return new KubectlError(
    `unable to match a printer suitable for the output format ${goQuote(output)}, ` +
      `allowed formats are: ${[...modelled, ...others].sort().join(',')}`,
  );
}

/** The formatter for a value of `-o`, other than the tables that only `get` has. */
export function formatterFor(output: string, hasTables = false): Formatter {
  const [format, template] = cutPair(output);
  if (format === 'jsonpath' || format === 'jsonpath-as-json') {
    if (!template) throw new KubectlError('template format specified but no template given');
    const formatTemplate = jsonPathFormatter(template, format !== 'jsonpath');
    return (subject) => formatTemplate(asDocument(subject));
  }
  switch (output.toLowerCase()) {
    case 'json':
      return (subject) => formatJson(checkedDocument(subject));
    case 'yaml':
      return (subject) => formatYaml(checkedDocument(subject));
    case 'name':
      return (subject) =>
        [subject]
          .flat()
          .map((object) => `${qualifiedName(object)}\n`)
          .join('');
    default:
      throw unknownFormat(output, format, hasTables);
  }
}
