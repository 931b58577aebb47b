import type { Translate } from '../../course/messages/translate.ts';
import type { Notice } from '../../course/progress/class/report.ts';

/** What a notice says about its files. */
export function describeNotice(notice: Notice, t: Translate): string {
  return t(`report.notice.${notice.kind}`, { ...notice, files: notice.files.length });
}
