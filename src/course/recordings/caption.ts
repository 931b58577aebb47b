// What a panel says about how its output was compared with the real programs.

import type { RanCommand } from '../labs/run-lab.ts';
import { DEFAULT_LOCALE } from '../languages.ts';
import { listIn, type Translate } from '../messages/translate.ts';
import type { Checked } from './evidence.ts';

type CheckedCommand = Checked & { readonly line: string };

/** The least that can be said of all of a panel's commands. */
export type Provenance =
  | { readonly status: 'checked' | 'partlyChecked'; readonly recordedWith: string }
  | { readonly status: 'simulated' | 'fromSource' | 'fromSpecification' };

export interface Caption {
  readonly claim: string;
  /** Left out unless every command agrees with a recording. */
  readonly recorded?: {
    readonly explanation: string;
    readonly commands: readonly CheckedCommand[];
  };
}

/** A recording lists its programs in English. */
export function listOfPrograms(recordedWith: string, locale: string): string {
  return locale === DEFAULT_LOCALE ? recordedWith : listIn(locale, recordedWith.split(/, | and /));
}

/** Japanese and Chinese put no space after their full stop. */
function joinSentences(sentences: readonly string[]): string {
  return sentences.join(' ').replaceAll('。 ', '。');
}

function claimFor(
  commands: readonly CheckedCommand[],
  program: string,
  t: Translate,
  locale: string,
): string[] {
  const partial = commands.flatMap(({ line, phrases }) => {
    if (!phrases) return [];
    const [command = ''] = line.split('\n');
    const quoted = phrases.map((phrase) => `\`${phrase}\``);
    return t('output.comparedPhrases', { command, phrases: listIn(locale, quoted) });
  });
  if (partial.length === 0) return [t('output.checked', { program }), t('output.comparedWhole')];
  const rest = partial.length < commands.length ? [t('output.comparedRest')] : [];
  return [t('output.partlyChecked', { program }), ...partial, ...rest];
}

export function provenanceOf(ran: readonly RanCommand[]): Provenance {
  const evidence = ran.map((command) => command.evidence);
  const has = (status: string): boolean => evidence.some((one) => one.status === status);
  if (has('from-specification')) return { status: 'fromSpecification' };

  const checked = evidence.filter((one) => one.status === 'checked');
  const recordedWith = checked[0]?.recordedWith;
  if (recordedWith === undefined || checked.length < ran.length)
    return { status: has('from-source') ? 'fromSource' : 'simulated' };
  const status = checked.some(({ phrases }) => phrases) ? 'partlyChecked' : 'checked';
  return { status, recordedWith };
}

export function captionOf(ran: readonly RanCommand[], t: Translate, locale: string): Caption {
  const provenance = provenanceOf(ran);
  if (!('recordedWith' in provenance)) return { claim: t(`output.${provenance.status}`) };

  const { recordedWith } = provenance;
  const commands = ran.flatMap(({ exchange, evidence }) =>
    evidence.status === 'checked' ? [{ ...evidence, line: exchange.line }] : [],
  );
  const standIn = recordedWith.includes('Kubernetes') ? [t('output.standIn')] : [];
  const explanation = joinSentences([t('output.realNote'), t('output.masks'), ...standIn]);
  const claim = joinSentences(claimFor(commands, listOfPrograms(recordedWith, locale), t, locale));
  return { claim, recorded: { explanation, commands } };
}
