import { expect, test } from 'vitest';
import recording from '../recordings/bash.json' with { type: 'json' };
import { comparable, simulate } from './trial.ts';

test.each(recording.cases)('script %# does what it did in real bash', async (recorded) => {
  expect(comparable(await simulate(recorded.script)), recorded.script).toEqual(
    comparable(recorded),
  );
});
