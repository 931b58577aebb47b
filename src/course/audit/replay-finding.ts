// The actions that bring a finding about in an empty playground, and tell the reader what to do there.

import { dump } from 'js-yaml';
import { audit } from '../../audit/audit.ts';
import type { Finding, Reason } from '../../audit/finding.ts';
import { Intake } from '../../audit/intake.ts';
import type { Action } from '../session/action.ts';
import { demonstrationOf } from './demonstrations/all.ts';
import { APPLY, FILE, RECREATE, type Demonstration } from './demonstrations/demonstration.ts';
import type { Manifest } from './model-manifests.ts';
import type { Wording } from './wording.ts';

/** Time for a CronJob to start a Job, an autoscaler to take its turn and old Pods to go. */
const SETTLE = 'sleep 90';

/** These arise in a cluster, although the manifests alone do not show them. */
const SURE_TO_ARISE = new Set<Reason>([
  'replica-set-gone',
  'controller-gone',
  'revision-gone',
  'target-nothing-near',
]);

export interface Replay {
  readonly actions: readonly Action[];
  /** Shows the symptom. */
  readonly command: string;
  /** Puts the reader's edit into effect. */
  readonly redo: string;
}

/** A model leaves things out, and a Deployment stands in for some kinds, so it may lack the fault. */
function keepsFault(manifests: readonly Manifest[], { rule, reason }: Finding): boolean {
  const intake = new Intake('default');
  intake.receive({ value: manifests, place: { file: FILE } });
  return SURE_TO_ARISE.has(reason) || audit(intake).findings.some((one) => one.rule === rule);
}

function redoOf({ manifests, redo }: Demonstration): string {
  if (redo !== undefined) return redo;
  const has = (kind: string): boolean => manifests.some((one) => one.kind === kind);
  // A Job's template cannot change, and a ReplicaSet's Pods do not follow theirs.
  if (has('Job') || has('ReplicaSet')) return RECREATE;
  return has('CronJob') ? `${APPLY} && kubectl delete jobs --all` : APPLY;
}

/** On one line, so that none of the reader's names can end the comment. */
function remark(sentence: string): string {
  return `# ${sentence.replace(/\s+/g, ' ')}`;
}

/** Nothing if the simulator cannot show the finding. */
export function replayFinding(finding: Finding, wording: Wording): Replay | undefined {
  const shown = demonstrationOf(finding);
  if (!shown || !keepsFault(shown.manifests, finding)) return undefined;
  const { manifests, nodes, steps = [], look, command } = shown;
  const redo = `${redoOf(shown)} && ${SETTLE}`;

  const documents = manifests.map((one) => dump(one, { noRefs: true, skipInvalid: true }));
  const next = look === 'orphan' ? 'audit.replay.wait' : 'audit.replay.edit';
  const lines = [
    ...(command === APPLY ? [] : [APPLY, SETTLE]),
    ...steps,
    remark(`${wording.t('audit.remedy')} ${wording.fix(finding)}`),
    remark(wording.t(next, { file: FILE, redo })),
    remark(wording.t(`audit.look.${look}`)),
    command,
  ];
  const actions: Action[] = [
    ...(nodes ? [{ type: 'nodes', count: nodes } as const] : []),
    { type: 'write', file: FILE, text: documents.join('---\n') },
    ...lines.map((line): Action => ({ type: 'run', line })),
  ];
  return { actions, command, redo };
}
