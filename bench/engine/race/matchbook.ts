import { Cluster } from '../../../src/cluster/cluster.ts';
import { SECOND } from '../../../src/cluster/time.ts';
import { runTrial } from './trial.ts';

const GRACE_PERIOD = 30 * SECOND;

await runTrial(() => {
  const cluster = new Cluster();
  return {
    create(manifest) {
      cluster.create(manifest);
      cluster.settle();
    },
    update(manifest) {
      cluster.update(manifest);
      cluster.settle();
      cluster.advance(GRACE_PERIOD);
    },
    pods: () => cluster.list('Pod', { namespace: 'default' }),
  };
});
