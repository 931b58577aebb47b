// How `get` is to print, whether it lists or watches.

import type { Context } from '../command.ts';
import { KubectlError } from '../errors.ts';
import { outputOf } from '../flags/output.ts';
import {
  checkColumnCount,
  COLUMN_FORMATS,
  columnsOf,
  type Column,
} from '../printers/custom-columns.ts';
import { documentPrinter, type Printer } from '../printers/output.ts';
import type { TableOptions } from '../printers/table.ts';

export type Layout =
  | { kind: 'table'; options: TableOptions }
  /** `headers` is one row, or none. */
  | { kind: 'columns'; columns: Column[]; headers: string[][] }
  | { kind: 'documents'; print: Printer };

function tableOptions({ flags, cluster }: Context, wide: boolean): TableOptions {
  return {
    now: cluster.now,
    wide,
    headers: !flags.isOn('no-headers'),
    withKind: flags.isOn('show-kind'),
    withNamespace: flags.isOn('all-namespaces'),
    labelColumns: flags.list('label-columns'),
    showLabels: flags.isOn('show-labels'),
  };
}

export function layoutOf(context: Context): Layout {
  const { flags } = context;
  checkColumnCount(flags.list('label-columns').length);
  const output = outputOf(context);
  if (!output || output.written === 'wide') {
    return { kind: 'table', options: tableOptions(context, output !== undefined) };
  }
  if (flags.isOn('show-labels')) {
    throw new KubectlError(`--show-labels option cannot be used with ${output.written} printer`);
  }
  if (!COLUMN_FORMATS.includes(output.format)) {
    return { kind: 'documents', print: documentPrinter(context, { hasTables: true }) };
  }
  const columns = columnsOf(context, output);
  const hasHeaders = output.format.endsWith('file') || !flags.isOn('no-headers');
  return {
    kind: 'columns',
    columns,
    headers: hasHeaders ? [columns.map(({ header }) => header)] : [],
  };
}
