// Puts the audit's findings, notes and refusals into words, for the CLI and the page alike.

import { allFindings, type Report } from '../../audit/audit.ts';
import { namesOf, type Facts, type Names, type Place } from '../../audit/facts.ts';
import { SEVERITIES, type Reported } from '../../audit/finding.ts';
import type { InputError } from '../../audit/input-error.ts';
import type { BuildCause, Note } from '../../audit/notes.ts';
import { translator } from '../messages/translate.ts';
import type { Catalogue, MessageValues, Translate } from '../messages/translate.ts';

export type Refusal = Pick<InputError, 'reason' | 'facts' | 'place'>;

type Said = Pick<Reported, 'reason' | 'miss' | 'facts'>;

export function placeInWords({ file, line }: Place): string {
  return line === undefined ? file : `${file}:${line}`;
}

export class Wording {
  readonly t: Translate;
  readonly #locale: string;
  readonly #lists: Intl.ListFormat;

  constructor(catalogue: Catalogue) {
    this.t = translator(catalogue);
    this.#locale = catalogue.locale;
    this.#lists = new Intl.ListFormat(catalogue.locale);
  }

  /** What will happen. */
  says({ reason, miss, facts }: Said): string {
    const values = this.#values(facts);
    const says = this.t(`audit.says.${reason}`, values);
    return miss ? this.t(`audit.miss.${miss}`, { ...values, says }) : says;
  }

  fix({ reason, facts }: Said): string {
    return this.t(`audit.fix.${reason}`, this.#values(facts));
  }

  note({ reason, facts }: Note): string {
    const values = this.#values(facts);
    if (reason !== 'unbuilt' && reason !== 'partly-built')
      return this.t(`audit.note.${reason}`, values);
    const cause = this.t(`audit.cause.${facts.cause as BuildCause}`, values);
    return this.t(`audit.note.${reason}`, { cause });
  }

  refusal({ reason, facts, place }: Refusal): string {
    const sentence = this.t(`audit.input.${reason}`, this.#values(facts));
    return place ? `${placeInWords(place)}: ${sentence}` : sentence;
  }

  /** Where else a finding holds, if its own place does not say it all. */
  where({ place, sets = [], alsoAt = [] }: Pick<Reported, 'place' | 'sets' | 'alsoAt'>): string[] {
    const isPlain = sets.length <= 1 && sets.every((name) => place.file.startsWith(name));
    const values = this.#values({
      sets: namesOf(sets, String),
      places: namesOf(alsoAt, placeInWords),
    });
    return [
      ...(isPlain ? [] : [this.t('audit.inSets', values)]),
      ...(alsoAt.length > 0 ? [this.t('audit.alsoAt', values)] : []),
    ];
  }

  /** Nothing, if every kind was checked. */
  unchecked({ unchecked }: Report): string[] {
    const names = Array.from(unchecked, ([kind, count]) =>
      this.t('audit.kindCount', { kind, number: count }),
    );
    const kinds = this.#lists.format(names);
    return names.length > 0 ? [this.t('audit.unchecked', { kinds })] : [];
  }

  summary(report: Report): string[] {
    const { silenced, counts, broken, sets } = report;
    const findings = allFindings(report);
    const tally = SEVERITIES.map((severity) => {
      return [severity, findings.filter((one) => one.severity === severity).length] as const;
    });
    const found = { count: findings.length, ...Object.fromEntries(tally) };
    return [
      findings.length > 0 ? this.t('audit.found', found) : this.t('audit.clean'),
      ...(broken.length > 0 ? [this.t('audit.broken', { count: broken.length })] : []),
      ...(silenced > 0 ? [this.t('audit.silenced', { count: silenced })] : []),
      ...(counts.objects > 0 || counts.plans === 0
        ? [this.t('audit.read', this.#values(counts))]
        : []),
      ...(counts.plans > 0 ? [this.t('audit.readPlans', { count: counts.plans })] : []),
      ...(sets.length > 0
        ? [this.t('audit.sets', this.#values({ number: sets.length, sets: namesOf(sets, String) }))]
        : []),
      ...this.unchecked(report),
    ];
  }

  #values(facts: Facts): MessageValues {
    const entries = Object.entries(facts).map(([name, fact]): [string, string | number] => {
      if (typeof fact === 'object') return [name, this.#list(fact)];
      // `count` picks the plural form, so it has to stay a number.
      const isFormatted = typeof fact === 'number' && name !== 'count';
      return [name, isFormatted ? fact.toLocaleString(this.#locale) : fact];
    });
    return Object.fromEntries(entries);
  }

  #list({ names, total }: Names): string {
    const count = total - names.length;
    const items = count > 0 ? [...names, this.t('audit.more', { count })] : names;
    return this.#lists.format(items);
  }
}
