import { Desk } from '../../src/course/exam/desk.ts';
import { variantFor } from '../../src/course/exam/lots.ts';
import { variantPath } from '../../src/course/exam/paper.ts';
import type { ExamFile, Paper, Task, VariantFile } from '../../src/course/exam/paper.ts';
import { askEngine } from '../engine/client.ts';
import { LabController } from '../lab/lab-controller.ts';

/** The exam, in the page's language. */
export interface ShownExam extends Pick<ExamFile, 'exam' | 'variants'> {
  readonly paper: Paper;
  /** The path under which it is served. */
  readonly base: string;
}

export interface OpenIncident {
  readonly task: Task;
  readonly controller: LabController;
}

/** One learner at the exam, in one tab. An incident stays open while they look at other parts. */
export class Sitting {
  readonly shown: ShownExam;
  readonly desk: Desk;
  readonly #opening = new Map<string, Promise<OpenIncident>>();
  readonly #controllers: LabController[] = [];

  constructor(shown: ShownExam, name: string) {
    this.shown = shown;
    this.desk = new Desk(shown.exam, name, localStorage);
  }

  variantOf(token: string): number {
    const { exam, variants } = this.shown;
    return variantFor(exam.seed, this.desk.name, token, variants[token] ?? 1);
  }

  /** After a failure, the next call tries again. */
  open(token: string): Promise<OpenIncident> {
    const opening = this.#opening.get(token) ?? this.#load(token);
    this.#opening.set(token, opening);
    opening.catch(() => this.#opening.delete(token));
    return opening;
  }

  /** Stores the commands that still wait for the simulator. */
  flush(): void {
    for (const controller of this.#controllers) controller.flush();
  }

  /** Resolves once all the work is stored, with its outcome. */
  async settled(): Promise<void> {
    for (const controller of this.#controllers) await controller.settled();
  }

  async #load(token: string): Promise<OpenIncident> {
    const { exam, paper, base } = this.shown;
    const { locale } = paper.catalogue;
    const response = await fetch(`${base}${variantPath(exam, token, this.variantOf(token))}`);
    const { lab, tasks } = (await response.json()) as VariantFile;
    const task = tasks[locale];
    const opening = await askEngine(locale, (engine) =>
      engine.view({ lab, actions: [] }, {}, locale),
    );
    if (!task || !opening.ok) throw new Error(`Incident ${token} did not open.`);

    const controller = new LabController({ lab, view: opening.value.view, locale });
    controller.connect(this.desk.store);
    controller.resume();
    this.#controllers.push(controller);
    return { task, controller };
  }
}
