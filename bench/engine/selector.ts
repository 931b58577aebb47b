// A selective query, by the request behind `kubectl get pods -l` and by a plain scan.

import { bootstrap } from '../../src/cluster/bootstrap.ts';
import { POD } from '../../src/cluster/kinds/pod.ts';
import { DEFAULT_LIMITS } from '../../src/cluster/limits.ts';
import type { Pod } from '../../src/cluster/objects.ts';
import { createWorld, type World } from '../../src/cluster/runtime/world.ts';
import { decode } from '../../src/cluster/schema/decode.ts';
import { ApiServer } from '../../src/cluster/server/api-server.ts';
import { matches } from '../../src/selector/match.ts';
import { parseSelector } from '../../src/selector/parse.ts';
import type { Selector } from '../../src/selector/requirement.ts';
import { atLeast, formatNumber, printFigure, printHeading } from '../report.ts';
import { NAME, OLD_IMAGE } from './manifests.ts';
import { expectCount, meanTime, measurePair, type Scenario } from './measure.ts';

const PODS = 150_000;
const PODS_PER_APP = 100;
const QUERIES_PER_ROUND = 10;

/** No controller runs: the Pods need only be stored, and there are not addresses for so many. */
function worldWithPods(): World {
  const world = createWorld('', { ...DEFAULT_LIMITS, pods: PODS });
  bootstrap(world);
  const manifest = { spec: { containers: [{ name: NAME, image: OLD_IMAGE }] } };
  const { spec } = decode(POD, manifest).object as Pod;
  for (let id = 0; id < PODS; id += 1) {
    const labels = {
      app: `app-${Math.floor(id / PODS_PER_APP)}`,
      tier: id % 2 === 0 ? 'front' : 'back',
    };
    const metadata = { generateName: `${labels.app}-`, namespace: 'default', labels };
    world.registry.create<Pod>({ apiVersion: 'v1', kind: 'Pod', metadata, spec });
  }
  return world;
}

/** Each query asks for another app, so that no answer is still in the processor's cache. */
function query(find: (selector: Selector) => Pod[]): Scenario {
  let app = 0;
  return () => {
    app += 1;
    const selector = parseSelector(`tier=front,app=app-${app}`);
    return () => expectCount('matches', find(selector).length, PODS_PER_APP / 2);
  };
}

export function printSelector(): void {
  printHeading(`A selector picks ${PODS_PER_APP / 2} of ${formatNumber(PODS)} Pods`);
  const world = worldWithPods();
  const server = new ApiServer(world);
  // In the order in which they were made, which is the quickest to scan.
  const pods = world.store.list('Pod');
  const list = query((selector) => server.list('Pod', { namespace: 'default', selector }));
  const scan = query((selector) =>
    pods.filter(({ metadata }) => matches(selector, metadata.labels)),
  );
  const [listed, scanned] = measurePair(
    () => meanTime(list, QUERIES_PER_ROUND),
    () => meanTime(scan, QUERIES_PER_ROUND),
  );
  printFigure({ work: "The API server's list", value: listed, unit: 'ms' });
  printFigure({ work: 'A plain scan', value: scanned, unit: 'ms' });
  const target = atLeast(50);
  printFigure({ work: 'Faster by', value: scanned / listed, unit: 'times', digits: 0, target });
}
