// An exam has an incident's fault in one place. With two, the manifest of one variant would show
// the correct value for the fault of another, and one learner's task could be the harder.

import type { WordedForm } from '../challenges/read-incident.ts';
import { draw, placementsOf, type Incident } from '../challenges/variants/draw.ts';
import type { Lab } from '../labs/lab.ts';
import { FIRST_SEED, MAX_SEED } from '../session/action.ts';
import { lotOf, type Salt } from './lots.ts';

const MAX_VARIANTS = 64;
/** Enough to meet every variant of an incident that has no more than the most. */
const SEEDS_TO_TRY = 2000;

export function withOnePlacement(incident: Incident<WordedForm>, salt: Salt): Incident<WordedForm> {
  const placements = placementsOf(incident);
  const chosen = placements[lotOf(placements.length, [...salt, 'placement'])];
  const form = incident.forms.find(({ placement }) => placement === chosen) ?? incident.forms[0];
  return { ...incident, forms: [form] };
}

/** Seeds that each draw another lab. */
export function distinctSeeds(incident: Incident, salt: Salt): number[] {
  const possible = Object.values(incident.swaps).reduce((all, { length }) => all * length, 1);
  const { placement, lab } = incident.forms[0];
  const labAlone: Incident = { ...incident, forms: [{ placement, lab, challenge: {} }] };
  const seeds = new Map<string, number>();
  for (let tried = 0; tried < SEEDS_TO_TRY; tried += 1) {
    if (seeds.size === Math.min(possible, MAX_VARIANTS)) break;
    const seed = FIRST_SEED + 1 + lotOf(MAX_SEED - FIRST_SEED, [...salt, tried]);
    const { files, setup } = draw(labAlone, seed).lab;
    seeds.set(JSON.stringify([files, setup]), seed);
  }
  return [...seeds.values()];
}

/** Only what the simulator needs. The page and the marker both replay in this. */
export function bareLab(lab: Lab, token: string, variant: number): Lab {
  const { uses, nodes, files, images, setup } = lab;
  const commands = setup.map(({ run, fails }) => ({ run, fails }));
  const world = { uses, nodes, files, images, setup: commands };
  return { id: token, seed: variant + 1, ...world, recorded: false, steps: [] };
}
