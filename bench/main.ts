// `node bench/main.ts [PART…]`: prints each figure of the engine beside its peer and its target.

import { cpus } from 'node:os';
import { printGrowth } from './engine/growth.ts';
import { printRollout, printStart } from './engine/race.ts';
import { printSelector } from './engine/selector.ts';
import { printSize } from './engine/size.ts';

const PARTS = new Map<string, () => void | Promise<void>>([
  ['size', printSize],
  ['start', printStart],
  ['rollout', printRollout],
  ['growth', printGrowth],
  ['selector', printSelector],
]);

const names = process.argv.length > 2 ? process.argv.slice(2) : [...PARTS.keys()];
const unknown = names.find((name) => !PARTS.has(name));
if (unknown !== undefined) {
  console.error(`There is no part "${unknown}". The parts are ${[...PARTS.keys()].join(', ')}.`);
  process.exit(2);
}

console.log(
  `Processor time, on Node ${process.version} and ${cpus()[0]?.model ?? 'an unknown processor'}`,
);
for (const name of names) await PARTS.get(name)?.();
