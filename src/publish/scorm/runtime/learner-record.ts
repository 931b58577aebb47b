import { EMPTY_PROGRESS, type Progress } from '../../../course/progress/progress.ts';
import { percentOf, scoreOf, standingOf } from '../../../course/progress/score.ts';
import { SUSPEND_DATA_LIMITS, type PackagedCourse } from '../packaged-course.ts';
import { DIALECTS, type Values } from './editions.ts';
import { Interactions } from './interactions.ts';
import type { Lms } from './lms.ts';
import { Overflow, overflowKey, type BrowserStorage } from './overflow.ts';
import { languageAt } from './place.ts';
import { decodeSuspendData, encodeSuspendData } from './suspend-data.ts';

const SUSPEND_DATA = 'cmi.suspend_data';

/** Why not everything is being saved in the LMS. Each has a message, `lms.NAME`. */
export type Trouble = 'absent' | 'newer' | 'refused' | 'overflow' | 'full';

/** A learner's progress and place, read from the LMS and reported to it. */
export class LearnerRecord {
  progress = EMPTY_PROGRESS;
  place = '';

  readonly #course: PackagedCourse;
  readonly #lms: Lms | undefined;
  readonly #overflow: Overflow | undefined;
  readonly #interactions: Interactions | undefined;
  readonly #unusable: Trouble | undefined;
  readonly #lmsPassMark: number | undefined;
  /** The best passing score so far. Taking a quiz again never takes a pass away. */
  #passedWith: number | undefined;

  constructor(course: PackagedCourse, lms: Lms | undefined, storage: () => BrowserStorage) {
    this.#course = course;
    if (!lms?.open()) {
      this.#unusable = 'absent';
      return;
    }

    const { learner, location, passMark, success, rawScore } = DIALECTS[course.edition];
    this.#lms = lms;
    this.place = lms.get(location);
    // With no id, one learner's work could not be kept from the next.
    const id = lms.get(learner);
    if (id !== '') this.#overflow = new Overflow(storage, overflowKey(course.title, id));
    const stored = decodeSuspendData(lms.get(SUSPEND_DATA), course.questions);
    if (stored === 'newer') this.#unusable = 'newer';
    else this.progress = this.#overflow?.addedTo(stored) ?? stored;
    this.#interactions = new Interactions(course, lms, this.progress);

    const mark = Number(lms.get(passMark.element));
    if (mark > 0) this.#lmsPassMark = Number(((100 * mark) / passMark.full).toFixed(5));
    if (lms.get(success) === 'passed') this.#passedWith = Number(lms.get(rawScore)) || 0;
  }

  save(sessionSeconds: number): Trouble | undefined {
    const { edition, questions } = this.#course;
    const { exit, location, sessionTime } = DIALECTS[edition];
    // Without this, an LMS starts the next session with an empty record.
    const session = { [exit]: 'suspend', ...sessionTime(sessionSeconds) };
    if (this.#unusable) {
      this.#lms?.save(session);
      return this.#unusable;
    }

    const { text, whole, rest } = encodeSuspendData(
      this.progress,
      questions,
      SUSPEND_DATA_LIMITS[edition],
    );
    const isRestKept = this.#overflow?.keep(rest) ?? false;
    this.#interactions?.report(this.progress, languageAt(this.#course, this.place));
    // No page has opened at the first save, and an LMS may refuse an empty location.
    const record = { [SUSPEND_DATA]: text, ...(this.place !== '' && { [location]: this.place }) };
    if (!this.#lms?.save({ ...record, ...this.#result(this.progress), ...session }))
      return 'refused';
    if (whole) return undefined;
    return isRestKept ? 'overflow' : 'full';
  }

  #result(progress: Progress): Values {
    const dialect = DIALECTS[this.#course.edition];
    const score = scoreOf(progress, languageAt(this.#course, this.place).quiz);
    if (score.total === 0) return dialect.standing('passed', 100);

    const standing = standingOf(score, this.#lmsPassMark ?? this.#course.passMark);
    const percent = percentOf(score.right, score.total);
    if (standing === 'passed') this.#passedWith = Math.max(this.#passedWith ?? 0, percent);
    if (this.#passedWith !== undefined) {
      return { ...dialect.score(this.#passedWith), ...dialect.standing('passed', 100) };
    }

    // An LMS with a pass mark of its own would fail a learner on the score of half a course.
    const isEarly = standing === 'incomplete' && this.#lmsPassMark !== undefined;
    return {
      ...(isEarly ? {} : dialect.score(percent)),
      ...dialect.standing(standing, percentOf(score.answered, score.total)),
    };
  }
}
