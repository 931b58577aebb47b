import type { Cluster } from '../../../cluster/cluster.ts';
import { qualifiedPlural } from '../../../cluster/kind-id.ts';
import type { KubeObject } from '../../../cluster/objects.ts';
import { isKind } from '../../../cluster/readers.ts';
import { timestamp } from '../../../cluster/time.ts';
import { forEachItem, type Command } from '../../command.ts';
import { KubectlError } from '../../errors.ts';
import { OUTPUT_FLAGS } from '../../flags/definitions.ts';
import { resultPrinter } from '../../printers/result.ts';
import { fetchTarget } from '../../resources/select.ts';
import { patchObject } from '../../resources/write.ts';
import { isRollable, ROLLOUT_COMMAND, rolloutTargets } from './revisions.ts';
import { status } from './status.ts';

/** @param plan Gives the change to an object's spec, or the reason why there can be none. */
function specChange(
  summary: string,
  outcome: string,
  plan: (object: KubeObject, cluster: Cluster) => object | string,
): Command {
  return {
    ...ROLLOUT_COMMAND,
    summary,
    flags: [...ROLLOUT_COMMAND.flags, ...OUTPUT_FLAGS],
    otherFlags: 'field-manager',
    run(context) {
      const print = resultPrinter(context);
      forEachItem(context, rolloutTargets(context).targets, (target) => {
        const object = fetchTarget(context, target);
        const spec = plan(object, context.cluster);
        if (typeof spec === 'string') {
          throw new KubectlError(`${qualifiedPlural(target.type)} "${target.name}" ${spec}`);
        }
        print(patchObject(context, object, 'merge', { spec }), outcome);
      });
    },
  };
}

const pause = specChange("Hold back changes to a Deployment's template", 'paused', (object) => {
  if (!isKind(object, 'Deployment')) return 'pausing is not supported';
  return object.spec.paused ? 'is already paused' : { paused: true };
});

const resume = specChange('Go on with a paused Deployment', 'resumed', (object) => {
  if (!isKind(object, 'Deployment')) return 'resuming is not supported';
  return object.spec.paused ? { paused: null } : 'is not paused';
});

const restart = specChange(
  'Replace all Pods, by stamping the template',
  'restarted',
  (object, cluster) => {
    if (!isRollable(cluster, object)) return 'restarting is not supported';
    if (object.kind === 'Deployment' && object.spec.paused) {
      return "can't restart paused deployment (run rollout resume first)";
    }
    const annotations = { 'kubectl.kubernetes.io/restartedAt': timestamp(cluster.now) };
    return { template: { metadata: { annotations } } };
  },
);

export const rollout: Command = {
  summary: 'Follow or steer the rollout of a Deployment, StatefulSet or DaemonSet',
  verbs: {
    history: async () => (await import('./history.ts')).history,
    pause,
    restart,
    resume,
    status,
    undo: async () => (await import('./undo.ts')).undo,
  },
};
