// One learner's work on one exam, in a browser. It is a progress record under a key of its own, so
// labs save, undo and follow other tabs as they do in the course.

import { isWithinEdits } from '../../text/edit-distance.ts';
import type { Entry } from '../progress/entry.ts';
import { mergeProgress } from '../progress/merge.ts';
import { EMPTY_PROGRESS, valueIn, type Progress } from '../progress/progress.ts';
import { PROGRESS_KEY, ProgressStore, type TextStorage } from '../progress/store.ts';
import { digestOf } from '../session/outcome.ts';
import { hasOwnSteps, NO_WORK } from '../work/work.ts';
import { ANSWER_FORMAT, ANSWER_VERSION, type AnswerFile } from './answer-file.ts';
import type { ExamIdentity } from './identity.ts';
import { keyOfName } from './name.ts';

/** Notes, beside the answers, whose ids are tokens. */
const NAME_NOTE = 'name';
const SAVED_NOTE = 'saved';
/** Two letters that have changed places are two edits. */
const TYPO_EDITS = 2;
/** Shorter names, such as Chinese ones, are all within two edits of one another. */
const SHORTEST_WITH_TWO = 5;

function prefixOf({ code }: ExamIdentity): string {
  return `matchbook.exam.${code}.`;
}

function entriesOf<Value>(values: Record<string, Value>, at: string): Record<string, Entry<Value>> {
  return Object.fromEntries(Object.entries(values).map(([id, value]) => [id, { value, at }]));
}

export class Desk {
  readonly name: string;
  readonly store: ProgressStore;
  readonly #exam: ExamIdentity;

  constructor(exam: ExamIdentity, name: string, storage: TextStorage) {
    const ownKey = (key: string): string =>
      key.replace(PROGRESS_KEY, () => `${prefixOf(exam)}${keyOfName(name)}`);
    this.name = name;
    this.#exam = exam;
    this.store = new ProgressStore({
      getItem: (key) => storage.getItem(ownKey(key)),
      setItem: (key, text) => storage.setItem(ownKey(key), text),
    });
  }

  /** As it was typed when the learner last sat down. */
  get storedName(): string | undefined {
    return valueIn(this.store.progress, 'notes', NAME_NOTE);
  }

  get answers(): AnswerFile['answers'] {
    return Object.fromEntries(
      this.#exam.questions.flatMap((token) => {
        const option = valueIn(this.store.progress, 'notes', token);
        return option ? [[token, option]] : [];
      }),
    );
  }

  get work(): AnswerFile['work'] {
    return Object.fromEntries(
      this.#exam.incidents.flatMap((token) => {
        const work = valueIn(this.store.progress, 'labs', token) ?? NO_WORK;
        return hasOwnSteps(work) ? [[token, { actions: work.actions, outcome: work.outcome }]] : [];
      }),
    );
  }

  get hasWork(): boolean {
    return Object.keys({ ...this.answers, ...this.store.progress.labs }).length > 0;
  }

  /** Whether the last file that was saved or opened holds all the work. */
  get fileState(): 'none' | 'current' | 'behind' {
    const saved = valueIn(this.store.progress, 'notes', SAVED_NOTE);
    if (saved === undefined) return 'none';
    return saved === this.#digestOf(this) ? 'current' : 'behind';
  }

  sitDown(): void {
    this.store.set('notes', NAME_NOTE, this.name);
  }

  /** An empty option takes the answer back. */
  answer(question: string, option: string): void {
    this.store.set('notes', question, option);
  }

  save(savedAt: string): AnswerFile {
    this.store.refresh();
    const { name, answers, work } = this;
    this.store.set('notes', SAVED_NOTE, this.#digestOf(this));
    const heading = { format: ANSWER_FORMAT, version: ANSWER_VERSION, exam: this.#exam } as const;
    return { ...heading, name, savedAt, answers, work };
  }

  /** Where the browser has other work, the later is kept. In a lab, the other goes to History. */
  open(file: AnswerFile): void {
    const notes = entriesOf({ ...file.answers, [SAVED_NOTE]: this.#digestOf(file) }, file.savedAt);
    this.#take({ ...EMPTY_PROGRESS, notes, labs: entriesOf(file.work, file.savedAt) });
  }

  /**
   * Copies what was done under a mistyped name.
   * @param isSameVariant Work on another variant goes to History, where it can be read.
   */
  copyFrom(other: Desk, isSameVariant: (token: string) => boolean): void {
    const at = new Date().toISOString();
    const labs = Object.entries(entriesOf(other.work, at)).map(([token, entry]) => {
      const shelved = { value: NO_WORK, at, earlier: [entry] };
      return [token, isSameVariant(token) ? entry : shelved] as const;
    });
    const notes = entriesOf(other.answers, at);
    this.#take({ ...EMPTY_PROGRESS, notes, labs: Object.fromEntries(labs) });
  }

  #take(other: Progress): void {
    this.store.update((progress) => mergeProgress(progress, other));
  }

  /** An outcome arrives after the work, and is no change of the learner's. */
  #digestOf({ answers, work }: Pick<AnswerFile, 'answers' | 'work'>): string {
    const { questions, incidents } = this.#exam;
    return digestOf([
      questions.map((token) => answers[token]),
      incidents.map((token) => work[token]?.actions),
    ]);
  }
}

/**
 * The names under which this browser has work, and which this one may be a slip for.
 * @param keys All those of the storage.
 */
export function similarNames(
  exam: ExamIdentity,
  name: string,
  storage: TextStorage,
  keys: readonly string[],
): string[] {
  const [prefix, typed] = [prefixOf(exam), keyOfName(name)];
  const edits = typed.length < SHORTEST_WITH_TWO ? 1 : TYPO_EDITS;
  return keys
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length))
    .filter((known) => known !== typed && isWithinEdits(edits, known, typed))
    .map((known) => new Desk(exam, known, storage))
    .flatMap((desk) => (desk.hasWork ? (desk.storedName ?? []) : []));
}
