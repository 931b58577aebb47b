// What the audit's page shows, as plain data that its worker can send.

import type { Report } from '../../audit/audit.ts';
import { pathOf, titleOf } from '../../audit/entries.ts';
import type { Located, Reported, RuleId, Severity } from '../../audit/finding.ts';
import type { Picture } from '../picture/picture.ts';
import { encodeShare } from '../work/share-link.ts';
import { ANY_OUTCOME } from '../work/work.ts';
import { drawFinding } from './draw-finding.ts';
import { replayFinding } from './replay-finding.ts';
import { placeInWords, type Wording } from './wording.ts';

export interface FindingView {
  readonly rule: RuleId;
  readonly severity: Severity;
  readonly subject: string;
  readonly place: string;
  /** The sets that it arises in, and the other copies of its subject. */
  readonly where?: readonly string[];
  readonly says: string;
  readonly fix: string;
  readonly labels: readonly string[];
  /** A finding that comes from reading alone has the code that fixes it, in place of a picture. */
  readonly code?: string | undefined;
  readonly picture?: Picture;
  /** The cards to mark in the picture. */
  readonly involved?: readonly string[];
  /** The fragment that opens it in the playground, if the simulator can show it and a link can hold it. */
  readonly share?: string | undefined;
}

export interface ReportView {
  readonly summary: readonly string[];
  readonly broken: readonly string[];
  readonly notes: readonly string[];
  readonly namespaces: readonly string[];
  readonly total: number;
}

export function viewReport(report: Report, wording: Wording): ReportView {
  const notes = report.notes.map((note) => {
    const sentence = wording.note(note);
    return note.place ? `${placeInWords(note.place)}: ${sentence}` : sentence;
  });
  return {
    summary: wording.summary(report),
    broken: report.broken.map((fault) => wording.refusal(fault)),
    notes,
    namespaces: report.inventory.namespaces.map(({ name }) => name).sort(),
    total: report.inputFindings.length + report.findings.length,
  };
}

export function viewInputFinding(finding: Reported, wording: Wording): FindingView {
  const { rule, severity, subject, labels, place, code } = finding;
  const [says, fix] = [wording.says(finding), wording.fix(finding)];
  return { rule, severity, subject, labels, code, says, fix, place: placeInWords(place) };
}

/** @param lab The playground's scenario with nothing in it. */
export async function viewFinding(
  finding: Located,
  wording: Wording,
  lab: string,
): Promise<FindingView> {
  const { rule, severity, subject, labels, carriers } = finding;
  const strays = carriers.filter(({ workload }) => !workload).map(({ source }) => source);
  const actions = replayFinding(finding, wording)?.actions;
  return {
    rule,
    severity,
    labels,
    subject: titleOf({ kind: subject.kind, name: `${subject.namespace}/${subject.name}` }),
    place: placeInWords(subject.place),
    where: wording.where({ ...finding, place: subject.place }),
    says: wording.says(finding),
    fix: wording.fix(finding),
    picture: drawFinding(finding, finding.inventory),
    involved: [subject, ...strays].map(pathOf),
    share: actions && (await encodeShare(lab, { actions, outcome: ANY_OUTCOME })),
  };
}
