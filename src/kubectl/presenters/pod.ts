import type { Cluster } from '../../cluster/cluster.ts';
import { POD } from '../../cluster/kinds/pod.ts';
import type { ContainerStatus, Pod } from '../../cluster/objects.ts';
import { conditionOf, isFinished } from '../../cluster/readers.ts';
import { controlledByLine, fields, heading, longDate, section } from '../describe/layout.ts';
import type { PodLines, Presenter, Row } from '../presenter.ts';
import { formatAge, formatDuration } from '../printers/age.ts';
import { NONE, podStatus } from '../printers/cells.ts';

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

function phaseLines(pod: Pod, now: number): string[] {
  const { deletionTimestamp, deletionGracePeriodSeconds = 0 } = pod.metadata;
  if (!deletionTimestamp || isFinished(pod)) return fields({ Status: pod.status.phase });
  // The timestamp is the end of the grace period, so it lies ahead.
  const passed = now - Date.parse(deletionTimestamp);
  return fields({
    Status: `Terminating (lasts ${passed <= -2000 ? '<invalid>' : formatDuration(passed)})`,
    'Termination Grace Period': `${deletionGracePeriodSeconds}s`,
  });
}

function describePod(pod: Pod, { now }: Cluster, pods: PodLines): string[] {
  const { spec, status } = pod;
  const placement = fields({
    Priority: spec.priority,
    'Priority Class Name': spec.priorityClassName,
    'Service Account': spec.serviceAccountName,
    Node: spec.nodeName ? `${spec.nodeName}/${status.hostIP ?? ''}` : NONE,
    'Start Time': longDate(status.startTime),
  });
  const conditions = status.conditions?.map(({ type, status: value }) => `${type} \t${value} `);
  return [
    ...heading(pod, placement),
    ...phaseLines(pod, now),
    ...fields({
      Reason: status.reason,
      Message: status.message,
      SeccompProfile: spec.securityContext.seccompProfile?.type,
      LocalhostProfile: spec.securityContext.seccompProfile?.localhostProfile,
      IP: status.podIP ?? '',
    }),
    ...section('IPs', status.podIPs?.map(({ ip }) => `IP:\t${ip}`) ?? [], NONE),
    ...controlledByLine(pod),
    ...pods.containerSections(spec, pod),
    ...section('Conditions', conditions ? ['Type\tStatus', ...conditions] : []),
    ...pods.volumeSection(spec, pod),
    ...fields({ 'QoS Class': status.qosClass }),
    ...pods.placementLines(spec),
  ];
}

export const podPresenter: Presenter<Pod> = { type: POD, columns: podRow, describe: describePod };
