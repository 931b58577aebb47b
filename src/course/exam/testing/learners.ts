import { running } from '../../challenges/trial.ts';
import { resolveCourse } from '../../course.ts';
import { readBank } from '../bank.ts';
import { Desk } from '../desk.ts';
import { variantFor } from '../lots.ts';

const SAVED_AT = '2027-01-05T10:00:00.000Z';

export function ownBank() {
  return readBank('content', resolveCourse('.'));
}

export function storageOf(items = new Map()) {
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, text) => items.set(key, text) };
}

export function variantOf(exam, { token, variants }, name) {
  return variants[variantFor(exam.identity.seed, name, token, variants.length)];
}

export function solutionOf({ form }) {
  return form.lab.steps.flatMap(({ commands }) => commands.map(({ run }) => run));
}

/** The file of a learner who gets everything right, unless told what to type or to choose. */
export function fileOf(exam, name, { type = solutionOf, isRight = true } = {}) {
  const desk = new Desk(exam.identity, name, storageOf());
  for (const { token, options } of exam.questions) {
    desk.answer(token, options.find(({ correct }) => correct === isRight).token);
  }
  for (const incident of exam.incidents) {
    const actions = running(type(variantOf(exam, incident, name)));
    desk.store.set('labs', incident.token, { actions });
  }
  return desk.save(SAVED_AT);
}
