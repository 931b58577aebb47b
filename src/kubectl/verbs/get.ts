import type { KubeObject } from '../../cluster/objects.ts';
import { noteInertKind } from '../../cluster/server/unmodelled.ts';
import { forEachItem, type Command, type Context } from '../command.ts';
import { KubectlError, usageError } from '../errors.ts';
import { noteMissingKubeletEvents } from '../kubelet-events.ts';
import { FILE_FLAGS, OUTPUT_FLAGS } from '../flags/definitions.ts';
import { outputOf, type Output } from '../flags/output.ts';
import { formatRows } from '../printers/align.ts';
import {
  checkColumnCount,
  COLUMN_FORMATS,
  columnsOf,
  customRows,
} from '../printers/custom-columns.ts';
import { documentPrinter, type Printer } from '../printers/output.ts';
import { formatTables, hasColumns } from '../printers/table.ts';
import {
  fetchTarget,
  lookUp,
  reportNoResources,
  select,
  type Selection,
} from '../resources/select.ts';
import { sortByField } from '../resources/sort.ts';

type Print = (objects: KubeObject[], selection: Selection) => void;

function tablePrinter(context: Context, wide: boolean): Print {
  const { flags, cluster, failures } = context;
  return (objects, { types }) => {
    if (objects.length === 0 && failures.length === 0 && !flags.isOn('ignore-not-found')) {
      reportNoResources(context, types);
    }
    const options = {
      now: cluster.now,
      wide,
      headers: !flags.isOn('no-headers'),
      withKind: flags.isOn('show-kind') || new Set(types).size > 1,
      withNamespace: flags.isOn('all-namespaces'),
      labelColumns: flags.list('label-columns'),
      showLabels: flags.isOn('show-labels'),
    };
    context.out(formatTables(objects, options));
    for (const kind of new Set(objects.map((object) => object.kind))) {
      if (!hasColumns(kind)) cluster.notes.add('columns-not-modelled', { kinds: [kind] });
    }
  };
}

function columnPrinter(context: Context, output: Output): Printer {
  const columns = columnsOf(context, output);
  const hasHeaders = output.format.endsWith('file') || !context.flags.isOn('no-headers');
  const headers = hasHeaders ? [columns.map(({ header }) => header)] : [];
  return (subject) =>
    context.out(formatRows([...headers, ...customRows(columns, [subject].flat())]));
}

function printerFor(context: Context): Print {
  const { flags, failures } = context;
  const output = outputOf(context);
  if (!output || output.written === 'wide') return tablePrinter(context, output !== undefined);
  if (flags.isOn('show-labels')) {
    throw new KubectlError(`--show-labels option cannot be used with ${output.written} printer`);
  }

  const print = COLUMN_FORMATS.includes(output.format)
    ? columnPrinter(context, output)
    : documentPrinter(context, { hasTables: true });
  return (objects, { isSingle, types }) => {
    const [first] = objects;
    const nothingAsked = types.length === 0 && failures.length > 0;
    if (!first && (isSingle || nothingAsked || flags.isOn('ignore-not-found'))) return;
    print(isSingle && first ? first : objects);
  };
}

function run(context: Context): void {
  const { args, flags, cluster } = context;
  checkColumnCount(flags.list('label-columns').length);
  const print = printerFor(context);
  if (args.length === 0 && !flags.has('filename')) {
    context.err(
      'You must specify the type of resource to get. ' +
        'Use "kubectl api-resources" for a complete list of supported resources.\n\n',
    );
    throw usageError(
      context.path,
      'Required resource not specified.\nUse "kubectl explain <resource>" for a detailed ' +
        'description of that resource (e.g. kubectl explain pods).',
    );
  }

  const selection = select(context, args, true);
  const objects: KubeObject[] = [];
  forEachItem(context, selection.targets, (target) => {
    if (flags.isOn('ignore-not-found') && !lookUp(context, target)) return;
    objects.push(fetchTarget(context, target));
  });
  const field = flags.text('sort-by');
  const isTable = (outputOf(context)?.written ?? 'wide') === 'wide';
  print(field ? sortByField(objects, field, isTable) : objects, selection);
  for (const object of objects) noteInertKind(cluster.notes, object);
  noteMissingKubeletEvents(cluster, objects);
}

export const get: Command = {
  summary: 'List objects, or print them in full',
  usage: 'TYPE[,TYPE] [NAME...] [-o wide|name|yaml|json|jsonpath=...|custom-columns=...]',
  takes: 'any',
  flags: [
    'selector',
    'field-selector',
    'all-namespaces',
    ...OUTPUT_FLAGS,
    'show-labels',
    'label-columns',
    'show-kind',
    'sort-by',
    'no-headers',
    'ignore-not-found',
    ...FILE_FLAGS,
  ],
  otherFlags: 'watch/w watch-only output-watch-events chunk-size raw server-print subresource',
  run,
};
