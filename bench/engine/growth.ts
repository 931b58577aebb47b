// What ten times the Pods cost.

import type { Cluster } from '../../src/cluster/cluster.ts';
import { Shell } from '../../src/shell/shell.ts';
import { atMost, formatNumber, printFigure, printHeading, under, type Target } from '../report.ts';
import { NAME, NEW_IMAGE, OLD_IMAGE, SERVICE, spreadOverNodes, workload } from './manifests.ts';
import { expectCount, meanTime, measurePair, type Scenario } from './measure.ts';

const LINEAR = atMost(12);
const SPREAD_NODES = 50;
const ONE_AT_A_TIME = { strategy: { rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } } };

// The timed work cannot wait for code, so the image's program and the kinds are fetched first.
await new Shell().cluster.loadKinds(['StatefulSet']);
await new Shell().run(`kubectl run first --image=${OLD_IMAGE}`);

function settles(kind: 'ReplicaSet' | 'StatefulSet', replicas: number): Scenario {
  return () => {
    const shell = new Shell();
    const { cluster } = shell;
    return () => {
      cluster.create(workload(kind, replicas, OLD_IMAGE));
      shell.passLoaded();
      const status = cluster.get(kind, 'default', NAME)?.status;
      expectCount('ready Pods', status?.readyReplicas, replicas);
    };
  };
}

function withDeployment(replicas: number): Shell {
  // The largest rollout takes more than one command may.
  const shell = new Shell({ limits: { work: Infinity } });
  const { cluster } = shell;
  cluster.create(workload('Deployment', replicas, OLD_IMAGE));
  shell.passLoaded();
  return shell;
}

function expose(shell: Shell): void {
  shell.cluster.create(SERVICE);
  shell.passLoaded();
}

function expectReadyEndpoints(cluster: Cluster, wanted: number): void {
  const listed = cluster.list('EndpointSlice').flatMap(({ endpoints }) => endpoints ?? []);
  const ready = listed.filter(({ conditions }) => conditions.ready);
  expectCount('ready endpoints', ready.length, wanted);
}

interface Rollout {
  readonly isOneAtATime?: boolean;
  readonly hasService?: boolean;
}

function rollingUpdate(replicas: number, { isOneAtATime, hasService }: Rollout = {}): Scenario {
  const strategy = isOneAtATime ? ONE_AT_A_TIME : {};
  return () => {
    const shell = withDeployment(replicas);
    const { cluster } = shell;
    if (hasService) expose(shell);
    return () => {
      cluster.update(workload('Deployment', replicas, NEW_IMAGE, strategy));
      shell.passLoaded();
      const status = cluster.get('Deployment', 'default', NAME)?.status;
      expectCount('Pods', status?.replicas, replicas);
      expectCount('updated Pods', status?.updatedReplicas, replicas);
      expectCount('available Pods', status?.availableReplicas, replicas);
      if (hasService) expectReadyEndpoints(cluster, replicas);
    };
  };
}

function serviceListsPods(replicas: number): Scenario {
  return () => {
    const shell = withDeployment(replicas);
    const { cluster } = shell;
    return () => {
      expose(shell);
      expectReadyEndpoints(cluster, replicas);
    };
  };
}

function spreads(replicas: number): Scenario {
  return () => {
    const shell = new Shell({ nodes: SPREAD_NODES });
    const { cluster } = shell;
    return () => {
      cluster.create(spreadOverNodes(replicas));
      shell.passLoaded();
      const status = cluster.get('ReplicaSet', 'default', NAME)?.status;
      expectCount('ready Pods', status?.readyReplicas, replicas);
      const onFirst = cluster.list('Pod', {
        namespace: 'default',
        fieldSelector: 'spec.nodeName=node-1',
      });
      expectCount('Pods on one node', onFirst.length, replicas / SPREAD_NODES);
    };
  };
}

function printScenario(
  title: string,
  scenario: (pods: number) => Scenario,
  { pods = 1000, target }: { pods?: number; target?: Target } = {},
): void {
  printHeading(title);
  // A lone small run would be billed for the large one's garbage, which flatters the ratio.
  const [small, large] = measurePair(
    () => meanTime(scenario(pods), 10),
    () => meanTime(scenario(10 * pods), 1),
  );
  printFigure({ work: `${formatNumber(pods)} Pods`, value: small, unit: 'ms', target });
  printFigure({ work: `${formatNumber(10 * pods)} Pods`, value: large, unit: 'ms' });
  printFigure({ work: 'Ten times the Pods', value: large / small, unit: 'times', target: LINEAR });
}

export function printGrowth(): void {
  printScenario('A ReplicaSet settles', (pods) => settles('ReplicaSet', pods), {
    target: under(100),
  });
  printScenario('A rolling update completes', rollingUpdate);
  printScenario('A rolling update completes behind a Service', (pods) =>
    rollingUpdate(pods, { hasService: true }),
  );
  printScenario('A new Service lists its endpoints', serviceListsPods);
}

export function printPlacement(): void {
  printScenario(`Pods with a spread constraint are placed on ${SPREAD_NODES} nodes`, spreads, {
    pods: 100,
  });
}

/** Work that takes a step for each Pod. */
export function printStepwiseGrowth(): void {
  printScenario('A rolling update, one Pod at a time', (pods) =>
    rollingUpdate(pods, { isOneAtATime: true }),
  );
  printScenario(
    'A rolling update, one Pod at a time, behind a Service',
    (pods) => rollingUpdate(pods, { isOneAtATime: true, hasService: true }),
    { pods: 30 },
  );
  printScenario('A StatefulSet starts its Pods in order', (pods) => settles('StatefulSet', pods), {
    pods: 100,
  });
}
