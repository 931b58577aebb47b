// What ten times the Pods cost.

import { Cluster } from '../../src/cluster/cluster.ts';
import { atMost, printFigure, printHeading, under, type Target } from '../report.ts';
import { NAME, NEW_IMAGE, OLD_IMAGE, SERVICE, workload } from './manifests.ts';
import { expectCount, meanTime, measurePair, type Scenario } from './measure.ts';

const LINEAR = atMost(12);
const ONE_AT_A_TIME = { strategy: { rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } } };

function replicaSetSettles(replicas: number): Scenario {
  return () => {
    const cluster = new Cluster();
    return () => {
      cluster.create(workload('ReplicaSet', replicas, OLD_IMAGE));
      cluster.settle();
      const status = cluster.get('ReplicaSet', 'default', NAME)?.status;
      expectCount('ready Pods', status?.readyReplicas, replicas);
    };
  };
}

function withDeployment(replicas: number): Cluster {
  // The limit on work would leave the end of the longest rollout to the next command.
  const cluster = new Cluster({ limits: { work: Infinity } });
  cluster.create(workload('Deployment', replicas, OLD_IMAGE));
  cluster.settle();
  return cluster;
}

function rollingUpdate(replicas: number, strategy?: object): Scenario {
  return () => {
    const cluster = withDeployment(replicas);
    return () => {
      cluster.update(workload('Deployment', replicas, NEW_IMAGE, strategy));
      cluster.settle();
      const status = cluster.get('Deployment', 'default', NAME)?.status;
      expectCount('Pods', status?.replicas, replicas);
      expectCount('updated Pods', status?.updatedReplicas, replicas);
      expectCount('available Pods', status?.availableReplicas, replicas);
    };
  };
}

function serviceListsPods(replicas: number): Scenario {
  return () => {
    const cluster = withDeployment(replicas);
    return () => {
      cluster.create(SERVICE);
      cluster.settle();
      const listed = cluster.list('EndpointSlice').flatMap(({ endpoints }) => endpoints ?? []);
      expectCount('endpoints', listed.length, replicas);
    };
  };
}

function printScenario(work: string, scenario: (pods: number) => Scenario, target?: Target): void {
  printHeading(work);
  // A lone small run would be billed for the large one's garbage, which flatters the ratio.
  const [small, large] = measurePair(
    () => meanTime(scenario(1000), 10),
    () => meanTime(scenario(10_000), 1),
  );
  printFigure({ work: '1,000 Pods', value: small, unit: 'ms', target });
  printFigure({ work: '10,000 Pods', value: large, unit: 'ms' });
  printFigure({ work: 'Ten times the Pods', value: large / small, unit: 'times', target: LINEAR });
}

export function printGrowth(): void {
  printScenario('A ReplicaSet settles', replicaSetSettles, under(100));
  printScenario('A rolling update completes', rollingUpdate);
  printScenario('A rolling update completes, one Pod at a time', (pods) =>
    rollingUpdate(pods, ONE_AT_A_TIME),
  );
  printScenario('A new Service lists its endpoints', serviceListsPods);
}
