import { deepEqual } from 'node:assert/strict';
import { explain } from '../../src/selector/explain.ts';
import { formatSelector } from '../../src/selector/format.ts';
import { LabelIndex } from '../../src/selector/label-index.ts';
import { matches } from '../../src/selector/match.ts';
import { parseSelector } from '../../src/selector/parse.ts';
import type { Labels, Selector } from '../../src/selector/requirement.ts';
import { fromLabelSelector, toLabelSelector } from '../../src/selector/structured.ts';

const LABEL_SETS: readonly Labels[] = [
  {},
  { app: 'web' },
  { app: 'web', env: 'prod', tier: '' },
  { app: 'api', env: 'dev', canary: 'true' },
  { constructor: 'web', toString: '1', length: '7' },
];

const index = new LabelIndex<Labels>();
for (const labels of LABEL_SETS) index.set(labels, labels);

function selectedBy(selector: Selector): Labels[] {
  return LABEL_SETS.filter((labels) => matches(selector, labels));
}

/** Its explanation, the index and both of its written forms all select the same. */
export function checkSelector(selector: Selector): void {
  const selected = selectedBy(selector);
  const indexed = index.select(selector);
  const isExplained = (labels: Labels): boolean =>
    explain(selector, labels).every(({ holds }) => holds);
  deepEqual(LABEL_SETS.filter(isExplained), selected);
  deepEqual(
    LABEL_SETS.filter((labels) => indexed.includes(labels)),
    selected,
  );

  // Kubernetes prints a set with two empty values as "(,,)", and does not read that back.
  const printed = formatSelector(selector);
  if (!printed.includes('(,,')) deepEqual(selectedBy(parseSelector(printed)), selected);
  const structured = toLabelSelector(selector);
  if (structured) deepEqual(selectedBy(fromLabelSelector(structured)), selected);
}
