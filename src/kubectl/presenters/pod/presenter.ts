import { POD } from '../../../cluster/kinds/pod.ts';
import type { ContainerStatus, Pod } from '../../../cluster/objects.ts';
import { conditionOf } from '../../../cluster/readers.ts';
import type { Presenter, Row } from '../../presenter.ts';
import { formatAge } from '../../printers/age.ts';
import { NONE, podStatus } from '../../printers/cells.ts';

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

export const podPresenter: Presenter<Pod> = {
  type: POD,
  columns: podRow,
  details: () => import('./describe.ts'),
};
