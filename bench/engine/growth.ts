// What ten times the Pods cost.

import { Cluster } from '../../src/cluster/cluster.ts';
import { atMost, formatNumber, printFigure, printHeading, under, type Target } from '../report.ts';
import { NAME, NEW_IMAGE, OLD_IMAGE, SERVICE, workload } from './manifests.ts';
import { expectCount, meanTime, measurePair, type Scenario } from './measure.ts';

const LINEAR = atMost(12);
const ONE_AT_A_TIME = { strategy: { rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } } };

function settles(kind: 'ReplicaSet' | 'StatefulSet', replicas: number): Scenario {
  return () => {
    const cluster = new Cluster();
    return () => {
      cluster.create(workload(kind, replicas, OLD_IMAGE));
      cluster.settle();
      const status = cluster.get(kind, 'default', NAME)?.status;
      expectCount('ready Pods', status?.readyReplicas, replicas);
    };
  };
}

function withDeployment(replicas: number): Cluster {
  const cluster = new Cluster();
  cluster.create(workload('Deployment', replicas, OLD_IMAGE));
  cluster.settle();
  return cluster;
}

function expose(cluster: Cluster): void {
  cluster.create(SERVICE);
  cluster.settle();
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
    const cluster = withDeployment(replicas);
    if (hasService) expose(cluster);
    return () => {
      cluster.update(workload('Deployment', replicas, NEW_IMAGE, strategy));
      cluster.settle();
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
    const cluster = withDeployment(replicas);
    return () => {
      expose(cluster);
      expectReadyEndpoints(cluster, replicas);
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

/** Work that takes a step for each Pod. Where a step reads them all, the sizes have to be smaller. */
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
