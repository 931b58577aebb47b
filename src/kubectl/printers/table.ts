import type { KubeObject } from '../../cluster/objects.ts';
import { labelValue } from '../../selector/requirement.ts';
import { formatAge } from './age.ts';
import { formatRows } from './align.ts';
import { formatLabels } from './cells.ts';
import { ROWS, type Row, type RowMaker } from './columns.ts';
import { qualifiedName } from './names.ts';
import { STORED_ROWS } from './stored-columns.ts';

export interface TableOptions {
  now: number;
  wide: boolean;
  headers: boolean;
  withKind: boolean;
  withNamespace: boolean;
  labelColumns: readonly string[];
  showLabels: boolean;
}

// A maker is only ever given an object of the kind that it is filed under.
const ROW_MAKERS = new Map(
  Object.entries({ ...STORED_ROWS, ...ROWS }) as [string, RowMaker<KubeObject>][],
);

/** Whether we know the columns that a real server gives this kind. */
export function hasColumns(kind: string): boolean {
  return ROW_MAKERS.has(kind);
}

function cellsOf(object: KubeObject, options: TableOptions): [header: string, cell: string][] {
  const { name, namespace, labels, creationTimestamp } = object.metadata;
  const AGE = formatAge(creationTimestamp, options.now);
  const row: Row = {
    ...(options.withNamespace && namespace !== undefined && { NAMESPACE: namespace }),
    ...(object.kind !== 'Event' && { NAME: options.withKind ? qualifiedName(object) : name }),
    ...(ROW_MAKERS.get(object.kind)?.(object, AGE, options.now) ?? { AGE }),
  };
  const cells = Object.entries(row)
    .filter(([header]) => options.wide || !header.startsWith('+'))
    .map(([header, cell]): [string, string] => [
      header.replace('+', ''),
      String(cell).replace(/[\n\r\f].*/s, '...'),
    ]);
  for (const key of options.labelColumns) {
    cells.push([key.replace(/^.*\//, '').toUpperCase(), labelValue(labels, key) ?? '']);
  }
  if (options.showLabels) cells.push(['LABELS', formatLabels(labels)]);
  return cells;
}

/** One table for each run of objects of one kind. */
export function formatTables(objects: readonly KubeObject[], options: TableOptions): string {
  const tables: string[][][] = [];
  objects.forEach((object, index) => {
    const cells = cellsOf(object, options);
    if (object.kind !== objects[index - 1]?.kind) {
      tables.push(options.headers ? [cells.map(([header]) => header)] : []);
    }
    tables.at(-1)?.push(cells.map(([, cell]) => cell));
  });
  return tables.map(formatRows).join(options.headers ? '\n' : '');
}
