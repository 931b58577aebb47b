import type { Decision } from '../../cluster/decision.ts';
import type { Deployment, KubeObject, Pod } from '../../cluster/objects.ts';
import * as find from '../../cluster/ownership/find-pods.ts';
import { controllerOf, isKind } from '../../cluster/readers.ts';
import { scriptOf } from '../labs/lab.ts';
import type { Catalogue } from '../messages/translate.ts';
import { drawPicture } from '../picture/draw.ts';
import type { Picture } from '../picture/picture.ts';
import { decisionDescriber } from '../session/describe-decision.ts';
import { Session } from '../session/session.ts';
import { DEPLOYMENT_NAME, rolloutLab, type RolloutSettings } from './rollout.ts';

const METHODS = {
  labels: find.byLabels,
  walk: find.byOwnerWalk,
  terminating: find.byWalkOrTerminating,
  name: find.byWalkOrName,
  note: find.byWalkOrNote,
};

export type Method = keyof typeof METHODS;

export interface Answer {
  readonly method: Method;
  readonly found: number;
  /** Names of the Deployment's Pods that the method does not find. */
  readonly missed: readonly string[];
  /** Names of other Pods that it takes for the Deployment's. */
  readonly claimed: readonly string[];
}

export interface Frame {
  readonly second: number;
  /** The decision that led here; the first frame has none. */
  readonly sentence: string | undefined;
  readonly picture: Picture;
  /** How many Pods really are the Deployment's. */
  readonly truth: number;
  readonly answers: readonly Answer[];
}

export interface Timeline {
  readonly commands: readonly string[];
  readonly frames: readonly Frame[];
}

function listingOf(objects: readonly KubeObject[]): find.Listing {
  return {
    replicaSets: objects.filter((object) => isKind(object, 'ReplicaSet')),
    pods: objects.filter((object) => isKind(object, 'Pod')),
  };
}

/**
 * The truth, which no client can list: an object belongs to the Deployment if it was ever
 * controlled by something that did. Owners come before their dependents in `objects`.
 */
function extendLineage(lineage: Set<string>, objects: readonly KubeObject[]): void {
  for (const object of objects) {
    if (lineage.has(controllerOf(object)?.uid ?? '')) lineage.add(object.metadata.uid);
  }
}

function namesMissingFrom(others: readonly Pod[], pods: readonly Pod[]): string[] {
  return pods.filter((pod) => !others.includes(pod)).map((pod) => pod.metadata.name);
}

function addsOrRemoves({ action }: Decision): boolean {
  return action === 'create' || action === 'delete';
}

function findDeployment(session: Session): Deployment {
  const deployment = session.shell.cluster.get('Deployment', 'default', DEPLOYMENT_NAME);
  if (!deployment) throw new Error(`the rollout's set-up did not create ${DEPLOYMENT_NAME}`);
  return deployment;
}

/** Runs a rollout, and asks every method at each moment when a Pod or ReplicaSet comes or goes. */
export async function buildTimeline(
  settings: RolloutSettings,
  sentences: Catalogue,
): Promise<Timeline> {
  const lab = rolloutLab(settings);
  const session = await Session.open(lab, []);
  const deployment = findDeployment(session);
  const { revision: startRevision, now: startTime } = session.shell.cluster;
  const script = scriptOf(lab).map(({ run }) => run);
  for (const line of script.slice(lab.setup.length)) await session.act({ type: 'run', line });

  const before = listingOf(session.journal.objectsAt(startRevision));
  const noted = new Set(find.byOwnerWalk(deployment, before).map((pod) => pod.metadata.uid));
  const lineage = new Set([deployment.metadata.uid]);
  const describe = decisionDescriber(sentences);

  function frameAt(decision: Decision | undefined): Frame {
    const objects = session.journal.objectsAt(decision?.revision ?? startRevision);
    const listing = listingOf(objects);
    extendLineage(lineage, [...listing.replicaSets, ...listing.pods]);
    const own = listing.pods.filter((pod) => lineage.has(pod.metadata.uid));

    const answers = (Object.keys(METHODS) as Method[]).map((method) => {
      const found = METHODS[method](deployment, listing, noted);
      const missed = namesMissingFrom(found, own);
      return { method, found: found.length, missed, claimed: namesMissingFrom(own, found) };
    });
    return {
      second: Math.floor(((decision?.at ?? startTime) - startTime) / 1000),
      sentence: decision && describe(decision),
      picture: drawPicture(objects),
      truth: own.length,
      answers,
    };
  }

  const decisions = session.moments.map(({ decision }) => decision).filter(addsOrRemoves);
  return { commands: script, frames: [undefined, ...decisions].map(frameAt) };
}
