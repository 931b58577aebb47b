import type {
  ContainerStatus,
  Job,
  KubeObject,
  Node,
  ObjectsByKind,
  Pod,
  Workload,
} from '../../cluster/objects.ts';
import { conditionOf, controllerOf } from '../../cluster/readers.ts';
import { formatAge, formatDuration } from './age.ts';
import {
  abbreviate,
  endpointAddresses,
  externalAddresses,
  formatLabels,
  formatLabelSelector,
  jobStatus,
  NONE,
  podStatus,
  UNSET,
} from './cells.ts';
import { firstSeen, lastSeen } from './event-times.ts';
import { groupKind } from './names.ts';

/** Cells by their header, in order. A header that starts with `+` shows only with `-o wide`. */
export type Row = Record<string, string | number>;

export type RowMaker<Subject> = (object: Subject, age: string, now: number) => Row;

function templateCells({ spec: { template } }: Workload): Row {
  return {
    '+CONTAINERS': template.spec.containers.map(({ name }) => name).join(','),
    '+IMAGES': template.spec.containers.map(({ image }) => image).join(','),
  };
}

function workloadCells(workload: Workload): Row {
  return { ...templateCells(workload), '+SELECTOR': formatLabelSelector(workload.spec.selector) };
}

/** As in `3 (20s ago)`. */
function restartCell(statuses: readonly ContainerStatus[], now: number): string {
  const count = statuses.reduce((sum, { restartCount }) => sum + restartCount, 0);
  const endings = statuses.flatMap(({ lastState }) => lastState.terminated?.finishedAt ?? []);
  const latest = endings.sort().at(-1);
  return count > 0 && latest ? `${count} (${formatAge(latest, now)} ago)` : String(count);
}

function podRow(pod: Pod, AGE: string, now: number): Row {
  const { spec, status } = pod;
  const sidecars = (spec.initContainers ?? []).filter((init) => init.restartPolicy === 'Always');
  const running = new Set([...spec.containers, ...sidecars].map(({ name }) => name));
  const statuses = [...(status.containerStatuses ?? []), ...(status.initContainerStatuses ?? [])];
  const ready = statuses.filter((container) => running.has(container.name) && container.ready);
  const gates = spec.readinessGates ?? [];
  const open = gates.filter((gate) => conditionOf(pod, gate.conditionType)?.status === 'True');
  return {
    READY: `${ready.length}/${running.size}`,
    STATUS: podStatus(pod),
    RESTARTS: restartCell(statuses, now),
    AGE,
    '+IP': status.podIP ?? NONE,
    '+NODE': spec.nodeName ?? NONE,
    '+NOMINATED NODE': status.nominatedNodeName ?? NONE,
    '+READINESS GATES': gates.length > 0 ? `${open.length}/${gates.length}` : NONE,
  };
}

function jobRow(job: Job, AGE: string, now: number): Row {
  const { completions, parallelism } = job.spec;
  const { startTime, completionTime, succeeded = 0 } = job.status;
  const wanted = completions ?? (parallelism > 1 ? `1 of ${parallelism}` : 1);
  const end = completionTime ? Date.parse(completionTime) : now;
  return {
    STATUS: jobStatus(job),
    COMPLETIONS: `${succeeded}/${wanted}`,
    DURATION: startTime ? formatDuration(end - Date.parse(startTime)) : '',
    AGE,
    ...workloadCells(job),
  };
}

function nodeRoles({ metadata }: Node): string {
  const roles = Object.keys(metadata.labels ?? {}).flatMap(
    (key) => /^node-role\.kubernetes\.io\/(.+)/.exec(key)?.[1] ?? [],
  );
  return roles.sort().join(',') || NONE;
}

function nodeRow(node: Node, AGE: string): Row {
  const { addresses = [], nodeInfo = {} } = node.status;
  const address = (type: string): string =>
    addresses.find((candidate) => candidate.type === type)?.address ?? NONE;
  const known = (key: string): string => (nodeInfo[key] ?? '') || '<unknown>';
  const readiness = conditionOf(node, 'Ready')?.status === 'True' ? 'Ready' : 'NotReady';
  return {
    STATUS: readiness + (node.spec.unschedulable ? ',SchedulingDisabled' : ''),
    ROLES: nodeRoles(node),
    AGE,
    VERSION: nodeInfo.kubeletVersion ?? '',
    '+INTERNAL-IP': address('InternalIP'),
    '+EXTERNAL-IP': address('ExternalIP'),
    '+OS-IMAGE': known('osImage'),
    '+KERNEL-VERSION': known('kernelVersion'),
    '+CONTAINER-RUNTIME': known('containerRuntimeVersion'),
  };
}

function controllerName(object: KubeObject): string {
  const owner = controllerOf(object);
  return owner ? `${groupKind(owner).toLowerCase()}/${owner.name}` : NONE;
}

/** The columns after NAME. An Event has no such column, except when wide. */
export const ROWS: { [Kind in keyof ObjectsByKind]: RowMaker<ObjectsByKind[Kind]> } = {
  Pod: podRow,
  Job: jobRow,
  Node: nodeRow,
  ReplicaSet: (set, AGE) => ({
    DESIRED: set.spec.replicas,
    CURRENT: set.status.replicas,
    READY: set.status.readyReplicas ?? 0,
    AGE,
    ...workloadCells(set),
  }),
  Deployment: (deployment, AGE) => ({
    READY: `${deployment.status.readyReplicas ?? 0}/${deployment.spec.replicas}`,
    'UP-TO-DATE': deployment.status.updatedReplicas ?? 0,
    AVAILABLE: deployment.status.availableReplicas ?? 0,
    AGE,
    ...workloadCells(deployment),
  }),
  StatefulSet: (set, AGE) => ({
    READY: `${set.status.readyReplicas ?? 0}/${set.spec.replicas}`,
    AGE,
    ...templateCells(set),
  }),
  DaemonSet: (set, AGE) => ({
    DESIRED: set.status.desiredNumberScheduled,
    CURRENT: set.status.currentNumberScheduled,
    READY: set.status.numberReady,
    'UP-TO-DATE': set.status.updatedNumberScheduled ?? 0,
    AVAILABLE: set.status.numberAvailable ?? 0,
    'NODE SELECTOR': formatLabels(set.spec.template.spec.nodeSelector),
    AGE,
    ...workloadCells(set),
  }),
  ControllerRevision: (revision, AGE) => ({
    CONTROLLER: controllerName(revision),
    REVISION: revision.revision,
    AGE,
  }),
  Service: (service, AGE) => ({
    TYPE: service.spec.type,
    'CLUSTER-IP': service.spec.clusterIP ?? NONE,
    'EXTERNAL-IP': externalAddresses(service),
    'PORT(S)':
      service.spec.ports
        ?.map(
          ({ port, nodePort, protocol }) => `${port}${nodePort ? `:${nodePort}` : ''}/${protocol}`,
        )
        .join(',') ?? NONE,
    AGE,
    '+SELECTOR': formatLabels(service.spec.selector),
  }),
  EndpointSlice: ({ addressType, ports, endpoints }, AGE) => ({
    ADDRESSTYPE: addressType,
    PORTS: abbreviate(ports?.map(({ port, name }) => String(port ?? name ?? '*')) ?? [], UNSET),
    ENDPOINTS: abbreviate(endpoints?.flatMap(({ addresses }) => addresses) ?? [], UNSET),
    AGE,
  }),
  Endpoints: (endpoints, AGE) => ({ ENDPOINTS: endpointAddresses(endpoints), AGE }),
  Event: (event, _, now) => ({
    'LAST SEEN': formatAge(lastSeen(event), now),
    TYPE: event.type,
    REASON: event.reason,
    OBJECT: `${event.involvedObject.kind?.toLowerCase() ?? ''}/${event.involvedObject.name ?? ''}`,
    '+SUBOBJECT': event.involvedObject.fieldPath ?? '',
    '+SOURCE': [
      event.source.component ?? event.reportingComponent,
      event.source.host ?? event.reportingInstance,
    ]
      .filter(Boolean)
      .join(', '),
    MESSAGE: event.message.trim(),
    '+FIRST SEEN': formatAge(firstSeen(event), now),
    '+COUNT': event.count ?? 1,
    '+NAME': event.metadata.name,
  }),
  Namespace: ({ status }, AGE) => ({ STATUS: status.phase, AGE }),
  ServiceAccount: ({ secrets = [] }, AGE) => ({ SECRETS: secrets.length, AGE }),
  ConfigMap: ({ data, binaryData }, AGE) => ({
    DATA: Object.keys({ ...data, ...binaryData }).length,
    AGE,
  }),
  Secret: ({ type, data = {} }, AGE) => ({ TYPE: type, DATA: Object.keys(data).length, AGE }),
};
