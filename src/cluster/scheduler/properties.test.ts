import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { pod, podSpec, workload } from '../testing/manifests.ts';
import { awayFrom, census, near, requesting, spread, term } from '../testing/placement.ts';
import { Scene } from '../testing/scene.ts';

const RUNS = { numRuns: 60 };
const APP = fc.constantFrom('x', 'y');
const ZONE = fc.constantFrom('a', 'b', 'c');
const NODES = fc.array(fc.record({ zone: ZONE, cpu: fc.integer({ min: 1, max: 4 }) }), {
  minLength: 1,
  maxLength: 5,
});
const WISH = fc.record({
  app: APP,
  cpu: fc.integer({ min: 0, max: 2 }),
  rule: fc.constantFrom('none', 'near', 'away', 'spread'),
  target: APP,
});
const STEPS = fc.array(
  fc.oneof(WISH, WISH, fc.record({ remove: fc.nat() }), fc.record({ relabel: fc.nat(), app: APP })),
  { minLength: 5, maxLength: 20 },
);

function manifestOf(name, { app, cpu, rule, target }) {
  const byZone = { topologyKey: 'zone' };
  const rules = {
    near: near(term(target, byZone)),
    away: awayFrom(term(target, byZone)),
    spread: spread(target, byZone),
  };
  return pod(name, { app }, podSpec(requesting({ cpu: String(cpu) }), rules[rule]));
}

/** The rules again, worked out from nothing for each question. */
function fits(wish, at, nodes, others) {
  const { zone, cpu } = nodes[at];
  const targetsIn = (place) =>
    others.filter((other) => other.app === wish.target && nodes[other.at].zone === place).length;
  const used = others.filter((other) => other.at === at).reduce((sum, other) => sum + other.cpu, 0);
  const isRepelled = others.some(
    (other) => other.rule === 'away' && other.target === wish.app && nodes[other.at].zone === zone,
  );
  const counts = nodes.map((node) => targetsIn(node.zone));
  const itself = Number(wish.app === wish.target);
  const holds = {
    none: true,
    near: targetsIn(zone) > 0 || (itself === 1 && Math.max(...counts) === 0),
    away: targetsIn(zone) === 0,
    spread: targetsIn(zone) + itself - Math.min(...counts) <= 1,
  };
  return used + wish.cpu <= cpu && !isRepelled && holds[wish.rule];
}

it('binds a Pod only where it fits, and leaves none waiting that fits somewhere', async () => {
  const property = fc.property(NODES, STEPS, (nodes, steps) => {
    const scene = new Scene({
      nodes: nodes.map(({ zone, cpu }) => ({ labels: { zone }, capacity: { cpu: String(cpu) } })),
    });
    const wishes = new Map();
    const read = ({ metadata, spec }) => ({
      ...wishes.get(metadata.name),
      name: metadata.name,
      app: metadata.labels.app,
      at: scene.cluster.machines.findIndex(({ name }) => name === spec.nodeName),
    });
    const bound = () =>
      scene
        .list('Pod')
        .map(read)
        .filter(({ at }) => at >= 0);
    scene.cluster.watch(({ before, after }) => {
      if (after?.kind !== 'Pod' || !after.spec.nodeName || before?.spec.nodeName) return;
      const wish = read(after);
      expect(
        fits(
          wish,
          wish.at,
          nodes,
          bound().filter(({ name }) => name !== wish.name),
        ),
      ).toBe(true);
    });

    for (const [index, step] of steps.entries()) {
      const names = scene.names('Pod');
      const chosen = names[(step.remove ?? step.relabel) % names.length];
      if ('rule' in step) {
        wishes.set(`p${index}`, step);
        scene.create(manifestOf(`p${index}`, step));
      } else if (chosen && 'remove' in step) scene.delete('Pod', chosen, { gracePeriodSeconds: 0 });
      else if (chosen) scene.label(chosen, { app: step.app });

      scene.sleep(300);
      const waiting = scene
        .list('Pod')
        .map(read)
        .filter(({ at }) => at < 0);
      expect(
        waiting.filter((wish) => nodes.some((_, at) => fits(wish, at, nodes, bound()))),
      ).toEqual([]);
    }
  });
  await fc.assert(property, RUNS);
});

it('keeps within maxSkew, and gives Pods the names that they have on one node', async () => {
  const sizes = [
    fc.integer({ min: 2, max: 6 }),
    fc.integer({ min: 1, max: 25 }),
    fc.integer({ min: 1, max: 3 }),
  ] as const;
  const property = fc.property(...sizes, (nodes, replicas, maxSkew) => {
    const [one, many] = [new Scene(), new Scene({ nodes })];
    const manifest = workload('Deployment', 'web', {
      replicas,
      pods: podSpec({}, spread('web', { maxSkew })),
    });
    for (const scene of [one, many]) scene.create(manifest);
    const counts = census(many);
    expect(counts.pop()).toBe(0);
    expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(maxSkew);
    expect(many.names('Pod')).toEqual(one.names('Pod'));
  });
  await fc.assert(property, { ...RUNS, numRuns: 20 });
});

it('does work in proportion to the Pods that it spreads', () => {
  const workFor = (replicas) => {
    const scene = new Scene({ nodes: 10 });
    const before = scene.cluster.work;
    scene.create(workload('ReplicaSet', 'web', { replicas, pods: podSpec({}, spread('web')) }));
    return scene.cluster.work - before;
  };
  expect(workFor(300) / workFor(30)).toBeLessThanOrEqual(12);
});
