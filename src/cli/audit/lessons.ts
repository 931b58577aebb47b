import { LESSONS, type RuleId } from '../../audit/finding.ts';
import { DEFAULT_LOCALE } from '../../course/languages.ts';

/** With no site, it is the path on any copy of the course. */
export function lessonAddress(rule: RuleId, site = ''): string {
  return `${site.replace(/\/$/, '')}/${DEFAULT_LOCALE}/${LESSONS[rule].replace('#', '/#')}`;
}
