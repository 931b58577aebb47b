import { member } from '../../src/cluster/json.ts';
import { applicationShell } from '../checks/application.ts';
import { MANIFESTS } from './manifests.ts';

/** Most of a live object is of no interest to the audit, and would soak up the edits. */
const KEPT =
  /^(?:\d*|apiVersion|kind|metadata|name|uid|labels|app|pod-template-hash|ownerReferences|controller|spec|selector|matchLabels|template|replicas|status|phase|endpoints|targetRef)$/;

function liveObjects(kind: string): unknown[] {
  const objects = applicationShell().cluster.list(kind, { namespace: 'default' });
  const json = JSON.stringify(objects, (key, value: unknown) =>
    KEPT.test(key) ? value : undefined,
  );
  return JSON.parse(json) as unknown[];
}

function pairsOf(objects: readonly unknown[]): unknown[] {
  return objects.slice(1).map((object, at) => {
    return { apiVersion: 'v1', items: [objects[at], object], kind: 'List' };
  });
}

const live = ['Deployment', 'ReplicaSet', 'Pod', 'Service', 'EndpointSlice'].flatMap(liveObjects);
const written = MANIFESTS.filter(
  (object) => member(object, 'spec') && JSON.stringify(object).length < 260,
);

/** Lists of two objects, as a cluster gives them and as people write them. */
export const DUMPS = [...pairsOf(live), ...pairsOf(written).filter((_, at) => at % 12 === 0)];

/** What is pasted along with a dump. */
export const CHATTER = [
  ...['$ kubectl get all', 'Warning: old', 'error: no', 'NAME   READY', '```', '---', '# a'],
  ...['"matchbook/ignore"', '{{ .Values.a }}'],
];
