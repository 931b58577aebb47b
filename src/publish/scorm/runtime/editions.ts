// Where SCORM 1.2 and SCORM 2004 differ.

import type { QuestionKey, Standing } from '../../../course/progress/score.ts';
import type { Edition } from '../packaged-course.ts';

export type Values = Readonly<Record<string, string>>;
export type Call = 'initialize' | 'get' | 'set' | 'commit' | 'finish';

/** A learner's choice among the options of a question. */
export interface Interaction {
  readonly options: QuestionKey['options'];
  readonly chosen: QuestionKey['options'][number];
  readonly time: Date | undefined;
  readonly description: string | undefined;
}

interface Dialect {
  readonly apiName: string;
  readonly calls: Readonly<Record<Call, string>>;
  readonly learner: string;
  readonly location: string;
  readonly exit: string;
  readonly success: string;
  readonly rawScore: string;
  /** Holds a pass mark if one was set in the LMS, on a scale that ends at `full`. */
  readonly passMark: { readonly element: string; readonly full: number };
  readonly standing: (standing: Standing, percentAnswered: number) => Values;
  readonly score: (percent: number) => Values;
  readonly sessionTime: (seconds: number) => Values;
  /** The elements under `cmi.interactions.n` that differ between the editions. */
  readonly interaction: (interaction: Interaction) => Partial<Values>;
  readonly canReadInteractions: boolean;
}

/** SCORM 1.2 names an option by one character. */
const OPTION_LETTERS = 'abcdefghijklmnopqrstuvwxyz0123456789';

function clockTime(seconds: number): string {
  const parts = [Math.min(seconds / 3600, 9999), (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, '0')).join(':');
}

export const DIALECTS: Readonly<Record<Edition, Dialect>> = {
  '1.2': {
    apiName: 'API',
    calls: {
      initialize: 'LMSInitialize',
      get: 'LMSGetValue',
      set: 'LMSSetValue',
      commit: 'LMSCommit',
      finish: 'LMSFinish',
    },
    learner: 'cmi.core.student_id',
    location: 'cmi.core.lesson_location',
    exit: 'cmi.core.exit',
    success: 'cmi.core.lesson_status',
    rawScore: 'cmi.core.score.raw',
    passMark: { element: 'cmi.student_data.mastery_score', full: 100 },
    standing: (standing) => ({ 'cmi.core.lesson_status': standing }),
    score: (percent) => ({
      'cmi.core.score.min': '0',
      'cmi.core.score.max': '100',
      'cmi.core.score.raw': String(percent),
    }),
    sessionTime: (seconds) => ({ 'cmi.core.session_time': clockTime(seconds) }),
    interaction: ({ options, chosen, time }) => ({
      'correct_responses.0.pattern': OPTION_LETTERS[options.findIndex(({ correct }) => correct)],
      student_response: OPTION_LETTERS[options.indexOf(chosen)],
      result: chosen.correct ? 'correct' : 'wrong',
      time: time?.toTimeString().slice(0, 'HH:MM:SS'.length),
    }),
    canReadInteractions: false,
  },
  '2004': {
    apiName: 'API_1484_11',
    calls: {
      initialize: 'Initialize',
      get: 'GetValue',
      set: 'SetValue',
      commit: 'Commit',
      finish: 'Terminate',
    },
    learner: 'cmi.learner_id',
    location: 'cmi.location',
    exit: 'cmi.exit',
    success: 'cmi.success_status',
    rawScore: 'cmi.score.raw',
    passMark: { element: 'cmi.scaled_passing_score', full: 1 },
    standing: (standing, percentAnswered) => ({
      'cmi.completion_status': standing === 'incomplete' ? 'incomplete' : 'completed',
      'cmi.success_status': standing === 'incomplete' ? 'unknown' : standing,
      'cmi.progress_measure': String(percentAnswered / 100),
    }),
    score: (percent) => ({
      'cmi.score.min': '0',
      'cmi.score.max': '100',
      'cmi.score.raw': String(percent),
      'cmi.score.scaled': String(percent / 100),
    }),
    sessionTime: (seconds) => ({ 'cmi.session_time': `PT${Math.floor(seconds)}S` }),
    interaction: ({ options, chosen, time, description }) => ({
      'correct_responses.0.pattern': options.find(({ correct }) => correct)?.id,
      learner_response: chosen.id,
      result: chosen.correct ? 'correct' : 'incorrect',
      // The data model allows two decimals at most.
      timestamp: time?.toISOString().replace(/\dZ$/, 'Z'),
      description,
    }),
    canReadInteractions: true,
  },
};
