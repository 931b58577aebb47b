import type { Deployment } from '../../../cluster/objects.ts';
import { isSameTemplate, withoutHash } from '../../../cluster/template-hash.ts';
import { BOOKKEEPING } from '../../../cluster/well-known.ts';
import type { Labels } from '../../../selector/requirement.ts';
import { forEachItem, type Command, type Context } from '../../command.ts';
import { describeTemplate } from '../../describe/template.ts';
import { KubectlError } from '../../errors.ts';
import { WRITE_FLAGS } from '../../flags/definitions.ts';
import { dryRunOf } from '../../flags/write-options.ts';
import { resultPrinter } from '../../printers/result.ts';
import { fetchTarget } from '../../resources/select.ts';
import { patchObject } from '../../resources/write.ts';
import {
  isRollable,
  notRollable,
  revisionsOf,
  ROLLOUT_COMMAND,
  rolloutTargets,
  type Revision,
  type Rollable,
} from './revisions.ts';

/** The Deployment keeps its bookkeeping, and takes all other annotations from the old ReplicaSet. */
function restoredAnnotations({ metadata }: Deployment, revision: Revision): Labels {
  const isKept = ([key]: [string, string]): boolean => BOOKKEEPING.includes(key);
  return Object.fromEntries([
    ...Object.entries(metadata.annotations ?? {}).filter(isKept),
    ...Object.entries(revision.annotations).filter((entry) => !isKept(entry)),
  ]);
}

function chooseRevision({ cluster, flags }: Context, object: Rollable): Revision {
  const wanted = flags.number('to-revision') ?? 0;
  const revisions = revisionsOf(cluster, object);
  const revision =
    wanted === 0 ? revisions.at(-2) : revisions.find(({ number }) => number === wanted);
  if (revision) return revision;
  if (wanted !== 0)
    throw new KubectlError(`unable to find specified revision ${wanted} in history`);
  throw new KubectlError(
    object.kind === 'Deployment'
      ? `no rollout history found for deployment "${object.metadata.name}"`
      : 'no last revision to roll back to',
  );
}

/** Returns the outcome to print. */
function rollBack(context: Context, object: Rollable): string {
  const revision = chooseRevision(context, object);
  const isDeployment = object.kind === 'Deployment';
  if (dryRunOf(context) === 'client') {
    const description = `${describeTemplate(revision.template).join('\n')}\n`;
    return isDeployment ? description : `will roll back to ${description}`;
  }
  if (isDeployment && object.spec.paused) {
    throw new KubectlError(
      "you cannot rollback a paused deployment; resume it first with 'kubectl rollout resume' and try again",
    );
  }
  if (isSameTemplate(revision.template, object.spec.template)) {
    return `skipped rollback (current template already matches revision ${revision.number})`;
  }
  const annotations = isDeployment
    ? restoredAnnotations(object, revision)
    : object.metadata.annotations;
  patchObject(context, object, 'json', [
    { op: 'replace', path: '/spec/template', value: withoutHash(revision.template) },
    { op: 'add', path: '/metadata/annotations', value: annotations ?? {} },
  ]);
  return 'rolled back';
}

export const undo: Command = {
  ...ROLLOUT_COMMAND,
  summary: 'Go back to an earlier revision',
  flags: [...ROLLOUT_COMMAND.flags, 'to-revision', ...WRITE_FLAGS],
  run(context) {
    const print = resultPrinter(context);
    forEachItem(context, rolloutTargets(context).targets, (target) => {
      const object = fetchTarget(context, target);
      if (!isRollable(context.cluster, object)) throw notRollable(target, 'rollbacker');
      print(object, rollBack(context, object));
    });
  },
};
