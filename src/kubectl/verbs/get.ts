import type { KubeObject } from '../../cluster/objects.ts';
import { noteInertKind } from '../../cluster/server/unmodelled.ts';
import { forEachItem, type Command, type Context } from '../command.ts';
import { KubectlError, overLimit, usageError } from '../errors.ts';
import { FILE_FLAGS } from '../flags/definitions.ts';
import { noteMissingKubeletEvents } from '../kubelet-events.ts';
import { KUBECTL_LIMITS } from '../limits.ts';
import { customColumnsFormatter } from '../printers/custom-columns.ts';
import { formatterFor, type Formatter } from '../printers/output.ts';
import { formatTables } from '../printers/table.ts';
import { cutPair } from '../resources/pairs.ts';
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
    context.out(formatTables(context, objects, options));
  };
}

function documentFormatter(output: string, withHeaders: boolean): Formatter {
  const [format, spec = ''] = cutPair(output);
  if (format !== 'custom-columns') return formatterFor(output, true);
  const formatColumns = customColumnsFormatter(spec, withHeaders);
  return (subject) => formatColumns([subject].flat());
}

function printerFor(context: Context): Print {
  const { flags, out, failures } = context;
  const output = flags.text('output');
  if (output === undefined || output === 'wide') return tablePrinter(context, output === 'wide');
  if (flags.isOn('show-labels')) {
    throw new KubectlError(`--show-labels option cannot be used with ${output} printer`);
  }

  const format = documentFormatter(output, !flags.isOn('no-headers'));
  return (objects, { isSingle, types }) => {
    const [first] = objects;
    const nothingAsked = types.length === 0 && failures.length > 0;
    if (!first && (isSingle || nothingAsked || flags.isOn('ignore-not-found'))) return;
    out(format(isSingle && first ? first : objects));
  };
}

function checkColumnCount({ flags }: Context): void {
  const limit = KUBECTL_LIMITS.columns;
  const custom = flags
    .text('output')
    ?.match(/^custom-columns=.*/s)?.[0]
    .split(',');
  if ((custom ?? flags.list('label-columns')).length > limit)
    throw overLimit('this table', limit, 'columns');
}

function run(context: Context): void {
  const { args, flags, cluster } = context;
  checkColumnCount(context);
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
  const isTable = (flags.text('output') ?? 'wide') === 'wide';
  print(field ? sortByField(objects, field, isTable) : objects, selection);
  for (const object of objects) noteInertKind(cluster, object);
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
    'output',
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
