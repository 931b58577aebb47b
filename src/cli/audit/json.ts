import { allFindings, type Report } from '../../audit/audit.ts';
import { wording } from './english.ts';
import { lessonAddress } from './lessons.ts';

export function formatJson(whole: Report, site?: string): string {
  const { notes, broken, sets, unchecked, silenced, counts } = whole;
  const report = {
    version: 1,
    findings: allFindings(whole).map((finding) => ({
      rule: finding.rule,
      severity: finding.severity,
      subject: finding.subject,
      ...finding.place,
      sets: finding.sets ?? [],
      alsoAt: finding.alsoAt ?? [],
      reason: finding.reason,
      facts: finding.facts,
      labels: finding.labels,
      message: wording.says(finding),
      fix: wording.fix(finding),
      code: finding.code,
      lesson: lessonAddress(finding.rule, site),
    })),
    notes: notes.map((note) => ({
      reason: note.reason,
      ...note.place,
      message: wording.note(note),
    })),
    broken: broken.map((fault) => ({
      reason: fault.reason,
      ...fault.place,
      message: wording.refusal({ reason: fault.reason, facts: fault.facts, place: undefined }),
    })),
    sets,
    unchecked: Object.fromEntries(unchecked),
    silenced,
    counts,
  };
  return JSON.stringify(report, null, 2);
}
