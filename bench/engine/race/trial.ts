// The work that both simulators are given, timed and checked by the same code. It runs in a worker.

import { parentPort, workerData } from 'node:worker_threads';
import { NEW_IMAGE, OLD_IMAGE, workload } from '../manifests.ts';
import { expectCount, processorTime } from '../measure.ts';

/** What a check reads of a Pod. */
export interface ListedPod {
  readonly spec?: { readonly containers: readonly { readonly image?: string }[] };
  readonly status?: { readonly conditions?: readonly { type: string; status: string }[] };
}

export interface StartedCluster {
  /** Runs until the workload's Pods are ready. */
  create(manifest: object): void | Promise<void>;
  /** Runs until the new Pods are ready, and the old ones are gone. */
  update(manifest: object): void | Promise<void>;
  pods(): ListedPod[] | Promise<ListedPod[]>;
  close?(): Promise<void>;
}

export interface Trial {
  readonly kind: 'Deployment' | 'ReplicaSet';
  readonly replicas: number;
  readonly isUpdated: boolean;
  readonly rounds: number;
}

/** Milliseconds of processor time. */
export interface Round {
  readonly starting: number;
  readonly working: number;
}

/** `workFrom` is the processor time at which a round's cluster had started. */
export type Report = { readonly workFrom: number } | { readonly rounds: Round[] };

type Start = (trial: Trial) => StartedCluster | Promise<StartedCluster>;

function send(report: Report): void {
  parentPort?.postMessage(report);
}

function check(pods: ListedPod[], replicas: number, image: string): void {
  const ready = pods.filter(
    ({ spec, status }) =>
      spec?.containers[0]?.image === image &&
      status?.conditions?.some(({ type, status }) => type === 'Ready' && status === 'True'),
  );
  expectCount('Pods', pods.length, replicas);
  expectCount(`ready Pods of ${image}`, ready.length, replicas);
}

async function runRound(start: Start, trial: Trial): Promise<Round> {
  const { kind, replicas, isUpdated } = trial;
  const startedAt = processorTime();
  const cluster = await start(trial);
  const starting = processorTime() - startedAt;
  if (isUpdated) send({ workFrom: processorTime() });

  const time = async (write: 'create' | 'update', image: string): Promise<number> => {
    const from = processorTime();
    await cluster[write](workload(kind, replicas, image));
    const taken = processorTime() - from;
    check(await cluster.pods(), replicas, image);
    return taken;
  };
  let working = await time('create', OLD_IMAGE);
  if (isUpdated) working += await time('update', NEW_IMAGE);
  await cluster.close?.();
  return { starting, working };
}

export async function runTrial(start: Start): Promise<void> {
  const trial = workerData as Trial;
  const rounds: Round[] = [];
  while (rounds.length < trial.rounds) rounds.push(await runRound(start, trial));
  send({ rounds });
}
