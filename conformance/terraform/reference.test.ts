// The reference recordings ask only for some phrases of most outputs. This holds the simulator to
// all of each.
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { difference } from '../../src/course/recordings/compare.ts';
import { terraformAddOn } from '../../src/shell/add-ons/terraform/add-on.ts';
import { Shell } from '../../src/shell/shell.ts';

const folder = join(import.meta.dirname, '..', 'recordings', 'reference', 'terraform');

it.each(globSync('*.json', { cwd: folder }).sort())('%s, in full', async (name) => {
  const { steps } = JSON.parse(readFileSync(join(folder, name), 'utf8'));
  const shell = new Shell({ addOns: [terraformAddOn] });
  const problems = await Array.fromAsync(steps, async (step) => {
    for (const [file, text] of Object.entries(step.files ?? {})) shell.writeFile(file, text);
    const found = difference(step, await shell.run(step.run), { run: step.run, authored: '' });
    return found === undefined ? [] : `$ ${step.run}\n${found}`;
  });
  expect(problems.flat().join('\n\n')).toBe('');
});
