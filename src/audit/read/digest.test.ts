import { expect, it } from 'vitest';
import { BUILT_IN_KINDS } from '../../cluster/kinds/all.ts';
import { WORKLOAD_KINDS } from './digest.ts';

it('takes for workloads the very kinds that have a template for their Pods', () => {
  const makers = BUILT_IN_KINDS.filter(({ podSpecPath }) => podSpecPath?.includes('template'));
  expect(WORKLOAD_KINDS).toEqual(new Set(makers.map(({ kind }) => kind)));
});
