// The data files of a built exam. Each field is named here, so that a new one never slips out.

import { narrow, translator, type Catalogue } from '../messages/translate.ts';
import type { Bank, BankQuestion } from './bank.ts';
import type { Selection } from './choose.ts';
import { questionOf, variantsOf, type Exam, type Variant } from './exam.ts';
import { shuffled } from './lots.ts';
import { EXAM_FILE, EXAM_FILE_VERSION, variantPath } from './paper.ts';
import type { ExamFile, Paper, ShownQuestion, Task, VariantFile } from './paper.ts';

/** Those of the page, and those of a lab's bench. */
const MESSAGES = 'exam lab work notice running editor picture opinion verdict copy'.split(' ');

export interface Presentation {
  readonly locales: readonly string[];
  /** By default, one in each language that names the course. */
  readonly title?: string | undefined;
}

function shownQuestion(source: BankQuestion, locale: string): ShownQuestion {
  const worded = source.wordedIn(locale);
  const options = questionOf(source).options.map(({ id, token, text }) => ({
    token,
    text: worded.options.find((option) => option.id === id)?.text ?? text,
  }));
  return { token: source.token, prompt: worded.prompt, options: shuffled(options, []) };
}

function taskOf({ form: { wording, challenge } }: Variant, catalogue: Catalogue): Task {
  const goals = Object.values(wording.goals).map(({ text }) => text);
  const noHarm = challenge.task ? [translator(catalogue)('grading.noHarm.text')] : [];
  return { title: wording.title, symptom: wording.symptom, goals: [...goals, ...noHarm] };
}

function paperOf(bank: Bank, selection: Selection, all: Catalogue, title?: string): Paper {
  const t = translator(all);
  const { locale, messages } = narrow(all, ...MESSAGES);
  return {
    title: title ?? t('exam.title', { course: bank.course.title }),
    // In an exam, work changes its meaning when it is brought to another name's variant.
    catalogue: { locale, messages: { ...messages, 'work.held.changed': t('exam.otherVariant') } },
    questions: selection.questions.map((question) => shownQuestion(question, locale)),
  };
}

/** By their paths in the built folder. */
export function publicFiles(
  bank: Bank,
  selection: Selection,
  { identity, incidents }: Exam,
  { locales, title }: Presentation,
): Map<string, ExamFile | VariantFile> {
  const catalogues = locales.map(bank.catalogueIn);
  const examFile: ExamFile = {
    version: EXAM_FILE_VERSION,
    exam: identity,
    variants: Object.fromEntries(incidents.map(({ token, variants }) => [token, variants.length])),
    papers: Object.fromEntries(
      catalogues.map((all) => [all.locale, paperOf(bank, selection, all, title)]),
    ),
  };

  const variantFiles = new Map<string, VariantFile>();
  for (const source of selection.incidents) {
    for (const catalogue of catalogues) {
      const variants = variantsOf(source, selection.seed, catalogue.locale);
      for (const [number, variant] of variants.entries()) {
        const path = variantPath(identity, source.token, number);
        const task = taskOf(variant, catalogue);
        const tasks = { ...variantFiles.get(path)?.tasks, [catalogue.locale]: task };
        variantFiles.set(path, { lab: variant.lab, tasks });
      }
    }
  }
  return new Map<string, ExamFile | VariantFile>([[EXAM_FILE, examFile], ...variantFiles]);
}
