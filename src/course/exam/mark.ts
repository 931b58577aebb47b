// Marks one learner's file. Of all that it says, only the name, the options and the actions count.

import { criteriaOf } from '../challenges/challenge.ts';
import { describeEvidence } from '../challenges/describe.ts';
import { NO_HARM, type Failure } from '../challenges/evidence.ts';
import type { Translate } from '../messages/translate.ts';
import { percentOf } from '../progress/score.ts';
import { ANY_OUTCOME } from '../work/work.ts';
import type { AnswerFile } from './answer-file.ts';
import type { Exam, ExamIncident, ExamQuestion, Variant } from './exam.ts';
import { variantFor } from './lots.ts';
import { INCIDENT_POINTS } from './paper.ts';
import type { Replay, Replayed } from './replay.ts';

/** The course's own sentence tells a learner to press Undo. */
const HARMED = 'Something that has no part in this incident came to harm.';

export interface Marker {
  readonly exam: Exam;
  readonly passMark: number;
  readonly replay: Replay;
  /** In English, like the rest of the command line. */
  readonly t: Translate;
}

export interface QuestionMark {
  readonly id: string;
  /** The id of the option. */
  readonly chosen: string | null;
  readonly right: boolean;
}

export interface IncidentMark {
  readonly id: string;
  /** From 1. */
  readonly variant: number;
  readonly result: 'solved' | 'failed' | 'not-attempted' | 'not-replayed';
  /** One for each goal that was not met, or else why the work was not replayed. */
  readonly reasons: readonly string[];
  /** The commands now lead to something other than what the file recorded. */
  readonly replayDiffers: boolean;
}

export interface Marks {
  readonly points: number;
  readonly outOf: number;
  readonly percent: number;
  readonly passed: boolean;
  readonly questions: readonly QuestionMark[];
  readonly incidents: readonly IncidentMark[];
}

function markQuestion({ id, token, options }: ExamQuestion, file: AnswerFile): QuestionMark {
  const chosen = options.find((option) => option.token === file.answers[token]);
  return { id, chosen: chosen?.id ?? null, right: chosen?.correct ?? false };
}

function describeFailure(failure: Failure, { form: { wording } }: Variant, t: Translate): string {
  const noHarm = { text: t('grading.noHarm.text'), unmet: HARMED };
  const goal = failure.goal === NO_HARM ? noHarm : wording.goals[failure.goal];
  const sentences = [
    failure.isUntested ? t('grading.untested', { goal: goal?.text ?? '' }) : goal?.unmet,
    failure.sign && wording.signs[failure.sign],
    failure.evidence[0] && describeEvidence(failure.evidence[0], t),
  ];
  return sentences.filter(Boolean).join(' ');
}

function describeStop(replayed: Exclude<Replayed, { end: 'graded' }>): string {
  if (replayed.end === 'too-slow') {
    return `The commands did not end within ${replayed.seconds} s. Raise --time-limit to wait longer.`;
  }
  if (replayed.end === 'crashed') return `The simulator stopped: ${replayed.cause}`;
  const file = JSON.stringify(replayed.file.slice(0, 80));
  return `The work edits ${file}, which the page never offered under this name.`;
}

async function markIncident(
  { id, token, variants }: ExamIncident,
  file: AnswerFile,
  { exam, replay, t }: Marker,
): Promise<IncidentMark> {
  const number = variantFor(exam.identity.seed, file.name, token, variants.length);
  const [variant, work] = [variants[number], file.work[token]];
  const mark = { id, variant: number + 1, reasons: [], replayDiffers: false };
  if (!variant || !work?.actions.length) return { ...mark, result: 'not-attempted' };

  const criteria = criteriaOf(variant.form.challenge);
  const replayed = await replay({ lab: variant.lab, criteria, actions: work.actions });
  if (replayed.end !== 'graded') {
    return { ...mark, result: 'not-replayed', reasons: [describeStop(replayed)] };
  }
  return {
    ...mark,
    result: replayed.failures.length === 0 ? 'solved' : 'failed',
    reasons: replayed.failures.map((failure) => describeFailure(failure, variant, t)),
    replayDiffers: ![undefined, ANY_OUTCOME, replayed.outcome].includes(work.outcome),
  };
}

export async function markFile(file: AnswerFile, marker: Marker): Promise<Marks> {
  const { exam, passMark } = marker;
  const questions = exam.questions.map((question) => markQuestion(question, file));
  const incidents: IncidentMark[] = [];
  for (const incident of exam.incidents) incidents.push(await markIncident(incident, file, marker));

  const solved = incidents.filter(({ result }) => result === 'solved').length;
  const points = questions.filter(({ right }) => right).length + solved * INCIDENT_POINTS;
  const outOf = questions.length + incidents.length * INCIDENT_POINTS;
  const passed = points * 100 >= passMark * outOf;
  return { points, outOf, percent: percentOf(points, outOf), passed, questions, incidents };
}
