import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { readLab } from '../labs/read-lab.ts';
import { runLab } from '../labs/run-lab.ts';
import { abridge, cutLines } from './abridge.ts';

const { setup, steps } = await runLab(readLab('terraform-count', 'test'), 'test');
const plan = steps.get('middle')[0].exchange;

it('cuts what every plan says, and keeps what this plan would do', () => {
  const rows = abridge(plan.stdout, { command: plan.line });
  expect(rows.filter((row) => typeof row === 'number')).toEqual([rows[0], rows.at(-1)]);
  expect(rows[1]).toBe('  # terraform_data.disk[1] must be replaced');
  expect(rows.at(-2)).toBe('Plan: 1 to add, 0 to change, 2 to destroy.');
});

it('keeps a line that the author marked, and all that another program prints', () => {
  expect(abridge(plan.stdout, { command: plan.line, marks: ['-out'] }).join()).toContain('-out');
  expect(abridge(plan.stdout, { command: 'cat plan.txt' }).join('\n')).toBe(plan.stdout.trimEnd());
});

it('leaves the result of a long set-up command', () => {
  const { line, stdout } = setup.at(-1).exchange;
  expect(abridge(stdout, { command: line, isSetup: true })).toEqual([
    expect.any(Number),
    'Apply complete! Resources: 3 added, 0 changed, 0 destroyed.',
  ]);
});

it('accounts for every line, changes none, and cuts only what it may', async () => {
  const line = fc.record({ text: fc.constantFrom('', ' ', 'a', 'b'), mayGo: fc.boolean() });
  await fc.assert(
    fc.property(fc.array(line), (lines) => {
      const texts = lines.map(({ text }) => text);
      const left = [...lines];
      for (const row of cutLines(texts, (index) => lines[index].mayGo)) {
        const taken = left.splice(0, typeof row === 'number' ? row : 1);
        if (typeof row === 'string') expect(row).toBe(taken[0].text);
        else expect(taken.filter(({ text, mayGo }) => !mayGo && text.trim())).toEqual([]);
      }
      expect(left).toEqual([]);
    }),
  );
});
