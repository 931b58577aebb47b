import { LANGUAGES } from '../../../course/languages.ts';
import { translator, type Translate } from '../../../course/messages/translate.ts';
import type { BuiltSite } from '../../build-site.ts';

/** The language of a printed document. */
export interface Setting {
  readonly locale: string;
  /** A BCP 47 tag. */
  readonly language: string;
  readonly t: Translate;
}

export function settingOf(site: BuiltSite, locale: string): Setting {
  const language = LANGUAGES.find((one) => one.locale === locale)?.tag ?? locale;
  return { locale, language, t: translator(site.catalogue(locale)) };
}
