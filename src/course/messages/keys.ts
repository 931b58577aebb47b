// The interface's messages, as types, so that the compiler finds a key with no message.

import type audit from '../../../content/i18n/en/audit.json';
import type book from '../../../content/i18n/en/book.json';
import type drain from '../../../content/i18n/en/drain.json';
import type exam from '../../../content/i18n/en/exam.json';
import type grading from '../../../content/i18n/en/grading.json';
import type guide from '../../../content/i18n/en/guide.json';
import type health from '../../../content/i18n/en/health.json';
import type incidents from '../../../content/i18n/en/incidents.json';
import type notes from '../../../content/i18n/en/notes.json';
import type offline from '../../../content/i18n/en/offline.json';
import type dns from '../../../content/i18n/en/dns.json';
import type placement from '../../../content/i18n/en/placement.json';
import type playground from '../../../content/i18n/en/playground.json';
import type policies from '../../../content/i18n/en/policies.json';
import type progress from '../../../content/i18n/en/progress.json';
import type publish from '../../../content/i18n/en/publish.json';
import type report from '../../../content/i18n/en/report.json';
import type requests from '../../../content/i18n/en/requests.json';
import type site from '../../../content/i18n/en/site.json';
import type slides from '../../../content/i18n/en/slides.json';
import type terraform from '../../../content/i18n/en/terraform.json';
import type ui from '../../../content/i18n/en/ui.json';
import type work from '../../../content/i18n/en/work.json';

type Key = keyof (typeof audit &
  typeof book &
  typeof drain &
  typeof exam &
  typeof grading &
  typeof guide &
  typeof health &
  typeof notes &
  typeof offline &
  typeof dns &
  typeof incidents &
  typeof placement &
  typeof playground &
  typeof policies &
  typeof progress &
  typeof publish &
  typeof report &
  typeof requests &
  typeof site &
  typeof slides &
  typeof terraform &
  typeof ui &
  typeof work);

type WithoutPlural<Name> = Name extends `${infer Stem}_${Intl.LDMLPluralRule}` ? Stem : Name;

export type MessageKey = WithoutPlural<Key>;
