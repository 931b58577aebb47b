// A stand-in for the kubelet: it starts a Pod shortly after it is bound, and removes a deleted
// one when its grace period ends. A real kubelet removes it as soon as its containers exit.

import { NODE_ADDRESS, NODE_NAME } from '../../bootstrap.ts';
import { ApiError } from '../../api-error.ts';
import { component } from '../../decision.ts';
import { isNoteReason } from '../../note.ts';
import type { Pod } from '../../objects.ts';
import { isFinished, isReady, isTerminating } from '../../readers.ts';
import type { WorkQueue } from '../../runtime/work-queue.ts';
import type { World } from '../../runtime/world.ts';
import { addressPool } from '../../server/pool.ts';
import type { Change } from '../../server/store.ts';
import { SECOND } from '../../time.ts';
import type { Wake } from './image-runtime.ts';
import { exitOf, runningStatus } from './pod-status.ts';

const KUBELET = component('kubelet');
const START_DELAY = 300;
const NETWORK = '10.42';
/** The lower addresses are kept for the node and for cluster DNS. */
const FIRST_HOST = 10;

/** Exact times, which the Pod itself holds only to the second. */
interface Timetable {
  readonly start: number;
  removal: number;
}

class Kubelet {
  readonly #world: World;
  readonly #queue: WorkQueue<Pod>;
  readonly #timetables = new Map<string, Timetable>();
  readonly #addresses = addressPool(NETWORK, FIRST_HOST);
  readonly #wake: Wake = (pod, time) => this.#queue.addAt(pod, time);

  constructor(world: World) {
    this.#world = world;
    this.#queue = world.loop.queue((pod) => this.#sync(pod));
  }

  notice({ before, after }: Change<Pod>): void {
    const { now } = this.#world.clock;
    this.#addresses.exchange(before?.status.podIP, after?.status.podIP);
    if (before && !after) this.#timetables.delete(before.metadata.uid);
    if (!after?.spec.nodeName) return;

    const { uid, deletionGracePeriodSeconds: grace } = after.metadata;
    if (!before?.spec.nodeName) {
      this.#timetables.set(uid, { start: now + START_DELAY, removal: Infinity });
      this.#queue.addAt(after, now + START_DELAY);
    }
    const timetable =
      grace === before?.metadata.deletionGracePeriodSeconds ? undefined : this.#timetables.get(uid);
    if (!timetable) return;
    timetable.removal = grace ? Math.min(timetable.removal, now + grace * SECOND) : Infinity;
    this.#queue.addAt(after, timetable.removal);
  }

  #sync(pod: Pod): void {
    const { clock, notes } = this.#world;
    const timetable = this.#timetables.get(pod.metadata.uid);
    if (!timetable) return;

    if (clock.now >= timetable.removal) {
      this.#remove(pod);
      return;
    }
    this.#queue.addAt(pod, timetable.removal);
    if (pod.spec.nodeName !== NODE_NAME) {
      notes.add('node-missing', { node: [pod.spec.nodeName ?? ''] }, pod);
    } else if (!isFinished(pod) && (pod.status.podIP || !isTerminating(pod))) {
      this.#run(pod, timetable.start);
    }
  }

  #run(pod: Pod, start: number): void {
    const { clock, registry, log, notes, images } = this.#world;
    const address = pod.status.podIP ?? this.#addressFor(pod);
    const [report] = images.flatMap((image) => image.sync(pod, address, this.#wake) ?? []);
    const next = registry.setStatus(
      pod,
      runningStatus(pod, address, start, clock.now, report?.status),
    );
    if (report) this.#queue.addAt(pod, report.nextAt);

    const exits = pod.spec.containers.map((container) => start + exitOf(pod, container).after);
    this.#queue.addAt(pod, Math.min(...exits.filter((time) => time > clock.now)));

    const decisions = report?.decisions ?? [];
    for (const { reason, facts } of decisions) {
      log.record(KUBELET, pod, reason, facts);
      if (isNoteReason(reason)) notes.add(reason, facts, pod);
    }
    if (!pod.status.podIP && decisions.length === 0) {
      log.record(
        KUBELET,
        pod,
        isReady(next) || isFinished(next) ? 'started' : 'started-not-ready',
        { address },
      );
      if (pod.spec.restartPolicy !== 'Always' && exits.includes(Infinity))
        notes.add('runs-for-ever', {}, pod);
    }
    if (isFinished(next))
      log.record(KUBELET, pod, next.status.phase === 'Succeeded' ? 'succeeded' : 'failed');
  }

  #addressFor(pod: Pod): string {
    if (pod.spec.hostNetwork) return NODE_ADDRESS;
    const preferred = this.#world.images.flatMap((image) => image.preferredAddresses(pod));
    const address =
      preferred.find((wanted) => !this.#addresses.has(wanted)) ??
      this.#addresses.pick(pod.metadata.uid);
    if (address) return address;
    throw new ApiError('LimitExceeded', `no address is left in ${NETWORK}.0.0/16`);
  }

  #remove(pod: Pod): void {
    const { registry, log } = this.#world;
    const { deletionGracePeriodSeconds: count = 0, finalizers } = pod.metadata;
    registry.delete(pod, { gracePeriodSeconds: 0 });
    if (finalizers)
      log.record(KUBELET, pod, 'held-by-finalizers', { finalizers: finalizers.join(', ') });
    else log.record(KUBELET, pod, 'removed', { count });
  }
}

export function startKubelet(world: World): void {
  const kubelet = new Kubelet(world);
  world.store.on('Pod', (change) => kubelet.notice(change));
}
