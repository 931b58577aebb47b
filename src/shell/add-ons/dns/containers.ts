// Finding the Pod and container that `kubectl exec` or `kubectl logs` is about.

import type { Container, KubeObject, Pod } from '../../../cluster/objects.ts';
import { isKind, isReady, isTerminating } from '../../../cluster/readers.ts';
import type { Context } from '../../../kubectl/command.ts';
import { KubectlError, notModelled } from '../../../kubectl/errors.ts';
import { fetchTarget, select } from '../../../kubectl/resources/select.ts';
import { goQuote } from '../../../text/go-quote.ts';

type Verb = 'exec' | 'logs';

const ATTEMPTS: Record<Verb, string> = { exec: 'attach to', logs: 'get the logs from' };

/** Figures by which kubectl prefers a Pod, the weightiest first. Lower is better. */
function demerits(pod: Pod, verb: Verb): number[] {
  const { phase, conditions = [], containerStatuses = [] } = pod.status;
  const readiness = conditions.find(({ type }) => type === 'Ready');
  return [
    Number(!pod.spec.nodeName),
    Number(phase !== 'Running'),
    Number(!isReady(pod)),
    // So just after a restart, `logs` shows a Pod that is on its way out.
    Number(verb === 'exec' && isTerminating(pod)),
    isReady(pod) ? Date.parse(readiness?.lastTransitionTime ?? '') : 0,
    -Math.max(0, ...containerStatuses.map(({ restartCount }) => restartCount)),
    Date.parse(pod.metadata.creationTimestamp),
  ];
}

function byPreference(verb: Verb): (left: Pod, right: Pod) => number {
  return (left, right) => {
    const others = demerits(right, verb);
    const gaps = demerits(left, verb).map((figure, at) => figure - (others[at] ?? 0));
    return gaps.find(Boolean) ?? 0;
  };
}

function withoutPods({ apiVersion, kind, metadata }: KubeObject, verb: Verb): KubectlError {
  if (kind === 'ReplicationController') return notModelled(`the Pods of a ${kind}`);
  const goType = `*${apiVersion.replace(/.*\//, '')}.${kind}`;
  const cause =
    kind === 'Service'
      ? `invalid service '${metadata.name}': Service is defined without a selector`
      : `selector for ${goType} not implemented`;
  return new KubectlError(`cannot ${ATTEMPTS[verb]} ${goType}: ${cause}`);
}

/** `NAME` or `TYPE/NAME`. The Pod that kubectl would choose comes first. */
export function podsNamed(context: Context, word: string, verb: Verb): [Pod, ...Pod[]] {
  const [target] = select(context, word.includes('/') ? [word] : ['pods', word]).targets;
  if (!target) throw new KubectlError('expected a resource');
  const object = fetchTarget(context, target);
  if (isKind(object, 'Pod')) return [object];
  const selector = context.cluster.kinds.selectorOf(object);
  if (!selector?.length) throw withoutPods(object, verb);

  const pods = context.cluster.list('Pod', { namespace: object.metadata.namespace, selector });
  const [first, ...others] = pods.sort(byPreference(verb));
  if (!first) throw new KubectlError('timed out waiting for the condition');
  return [first, ...others];
}

export function containerNamed({ spec }: Pod, wanted: string): Container | undefined {
  if (spec.initContainers?.some(({ name }) => name === wanted)) {
    throw notModelled('an init container', 'None runs here.');
  }
  return spec.containers.find(({ name }) => name === wanted);
}

/** The name of the container that the Pod's annotation names, or else of its first. */
export function defaultContainer({ err }: Context, pod: Pod, verb: Verb): string {
  const { metadata, spec } = pod;
  const noted = metadata.annotations?.['kubectl.kubernetes.io/default-container'];
  if (noted && containerNamed(pod, noted)) return noted;
  if (noted && verb === 'logs') {
    err(`Default container name ${goQuote(noted)} not found in pod ${metadata.name}\n`);
  }

  const [first = '', ...others] = [
    ...spec.containers.map(({ name }) => name),
    ...(spec.initContainers ?? []).map(({ name }) => `${name} (init)`),
  ];
  if (others.length > 0) {
    err(`Defaulted container "${first}" out of: ${[first, ...others].join(', ')}\n`);
  }
  return first;
}
