// An incident whole: its lab, its goals and its text, in every form that a seed can draw.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { AuthorError, choices } from '../files/author-error.ts';
import { readYaml } from '../files/read-yaml.ts';
import { CHALLENGE_FILE } from '../labs/read-lab.ts';
import { challengeSchema } from './challenge.ts';
import { checkWording, readList, wordingsPath, type Wording } from './read-challenge.ts';
import type { Incident } from './variants/draw.ts';
import { readForms, type PlayableForm } from './variants/read-forms.ts';

export interface WordedForm extends PlayableForm {
  readonly wording: Wording;
}

export interface ListedIncident extends Pick<Wording, 'id' | 'title' | 'symptom' | 'taughtIn'> {
  /** The slugs of the chapters that a reader needs first. */
  readonly needs: readonly string[];
}

/** A placement's text for goals and signs adds to the incident's, of which it may need only some. */
function worded(form: PlayableForm, written: Wording, locale: string): WordedForm {
  const { placements, ...common } = written;
  const own = placements?.[form.placement];
  function textFor<Text>(
    part: 'goals' | 'signs',
    texts: Record<string, Text>,
  ): Record<string, Text> {
    const ids = form.challenge[part].map(({ id }) => id);
    const needed = Object.entries(texts).filter(([id]) => ids.includes(id));
    return Object.fromEntries(
      needed.sort(([left], [right]) => ids.indexOf(left) - ids.indexOf(right)),
    );
  }

  const wording = form.placement
    ? {
        ...common,
        ...own,
        goals: textFor('goals', { ...common.goals, ...own?.goals }),
        signs: textFor('signs', { ...common.signs, ...own?.signs }),
      }
    : common;
  checkWording(wording, form.challenge, locale);
  return { ...form, wording };
}

export function readIncident(
  id: string,
  locale: string,
  content = 'content',
): Incident<WordedForm> {
  const wordings = readList(locale, join(content, 'challenges')).challenges;
  const wording = wordings.find((one) => one.id === id);
  if (!wording) {
    const known = wordings.map((one) => one.id);
    throw new AuthorError(wordingsPath(locale), `no challenge "${id}". ${choices(known)}`);
  }

  const incident = readForms(id, join(content, 'labs'));
  const [asWritten, ...others] = incident.forms;
  const known = others.map(({ placement }) => placement);
  const unknown = Object.keys(wording.placements ?? {}).find((name) => !known.includes(name));
  if (unknown) {
    const cause = `challenge "${id}" has no placement "${unknown}". ${choices(known)}`;
    throw new AuthorError(wordingsPath(locale), cause);
  }
  const withText = (form: PlayableForm): WordedForm => worded(form, wording, locale);
  return { ...incident, forms: [withText(asWritten), ...others.map(withText)] };
}

/**
 * In the order of the page.
 * @param labs The folders in which to look for each incident's lab, in turn.
 */
export function listIncidents(
  locale: string,
  content = 'content',
  labs = [join(content, 'labs')],
): ListedIncident[] {
  const { order, challenges } = readList(locale, join(content, 'challenges'));
  const listed = challenges.map(({ id, title, symptom, taughtIn }) => {
    const path = labs.map((folder) => join(folder, id, CHALLENGE_FILE)).find(existsSync);
    if (path === undefined) {
      const cause = `incident "${id}" needs a lab. Add content/labs/${id}/${CHALLENGE_FILE}.`;
      throw new AuthorError(wordingsPath(locale, join(content, 'challenges')), cause);
    }
    const { difficulty, needs = taughtIn.split('#', 1) } = readYaml(path, challengeSchema);
    return { id, title, symptom, taughtIn, needs, difficulty: difficulty ?? Number.MAX_VALUE };
  });
  return order === 'as-listed'
    ? listed
    : listed.sort((left, right) => left.difficulty - right.difficulty);
}
