// An exam as the trainer has it: with its keys, and the criteria of every variant.

import manifest from '../../../package.json' with { type: 'json' };
import type { WordedForm } from '../challenges/read-incident.ts';
import { draw } from '../challenges/variants/draw.ts';
import type { Lab } from '../labs/lab.ts';
import { DEFAULT_LOCALE } from '../languages.ts';
import type { Option } from '../questions/question.ts';
import { digestOf } from '../session/outcome.ts';
import type { BankIncident, BankQuestion } from './bank.ts';
import type { Selection } from './choose.ts';
import { codeOf, type ExamIdentity } from './identity.ts';
import { bareLab, distinctSeeds, withOnePlacement } from './variants.ts';

export const RELEASE = manifest.version;

export interface Variant {
  /** As the learner gets it. */
  readonly lab: Lab;
  /** The incident whole, with its solutions. */
  readonly form: WordedForm;
}

export interface ExamIncident {
  readonly id: string;
  readonly token: string;
  readonly variants: readonly Variant[];
}

export interface ExamQuestion {
  readonly id: string;
  readonly token: string;
  readonly options: readonly (Option & { readonly token: string })[];
}

export interface Exam {
  readonly identity: ExamIdentity;
  readonly incidents: readonly ExamIncident[];
  readonly questions: readonly ExamQuestion[];
}

/** The labs are the same in every language. */
export function variantsOf(source: BankIncident, seed: number, locale = DEFAULT_LOCALE): Variant[] {
  const salt = [seed, source.token];
  const incident = withOnePlacement(source.wordedIn(locale), salt);
  return distinctSeeds(incident, salt).map((variantSeed, number) => {
    const form = draw(incident, variantSeed);
    return { form, lab: bareLab(form.lab, source.token, number) };
  });
}

/** An option's token comes from its text, since an id such as `right` could be guessed from a digest. */
export function questionOf({ id, token, original }: BankQuestion): ExamQuestion {
  const options = original.options.map((option) => ({
    ...option,
    token: digestOf([original.prompt, option.text]),
  }));
  return { id, token, options };
}

export function examOf(selection: Selection): Exam {
  const { seed } = selection;
  const incidents = selection.incidents.map((source) => ({
    id: source.id,
    token: source.token,
    variants: variantsOf(source, seed),
  }));
  const questions = selection.questions.map(questionOf);
  const fields = {
    release: RELEASE,
    seed,
    incidents: incidents.map(({ token }) => token),
    questions: questions.map(({ token }) => token),
    content: digestOf([
      incidents.map(({ variants }) => variants.map(({ lab }) => lab)),
      // Sorted, or else the digest would confirm a guess at the author's order.
      questions.map(({ options }) => options.map(({ token }) => token).sort()),
    ]),
  };
  return { identity: { code: codeOf(fields), ...fields }, incidents, questions };
}
