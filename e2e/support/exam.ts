import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { solutionsOf } from '../../src/course/challenges/challenge.ts';
import { variantsOf } from '../../src/course/exam/exam.ts';
import { variantPath } from '../../src/course/exam/paper.ts';
import { solutionOf } from '../../src/course/exam/testing/learners.ts';
import { listFiles } from '../../src/course/files/list-files.ts';
import { benchIn } from './lab.ts';
import { expect, LOCALES } from './test.ts';

/** Shorter ones, such as `sleep 30` or `terraform plan`, tell nobody anything. */
const TELLING_LENGTH = 24;

/** Letters and digits alone, so that no escaping in HTML, JSON or a script can hide a text. */
function bare(text) {
  return text.replace(/\\+[nt]|&(?:amp;)?#?\w+;/g, '').replace(/[^\p{L}\p{N}]+/gu, '');
}

function textsOf(variant) {
  const { wording, challenge, lab } = variant.form;
  const given = bare(JSON.stringify([lab.files, wording.symptom]));
  const commands = [
    ...solutionOf(variant),
    ...[...solutionsOf(challenge).values()].flat(),
    ...challenge.goals.flatMap(({ after, run = [], matches = [] }) => [after, run, matches].flat()),
  ].filter((line) => bare(line).length >= TELLING_LENGTH && !given.includes(bare(line)));
  return [
    ...commands,
    ...wording.hints,
    wording.debrief,
    ...Object.values(wording.signs),
    ...Object.values(wording.goals).map(({ unmet }) => unmet),
  ];
}

/** An id may name the fault, and an option has its key in `correct`. */
function namesOf({ incidents, questions }) {
  const placements = incidents.flatMap(({ wordedIn }) =>
    wordedIn('en').forms.flatMap(({ placement }) => (placement ? `"${placement}"` : [])),
  );
  const ids = [...incidents, ...questions].map(({ id }) => id);
  return [...ids, ...placements, 'correct":', 'correct&quot;:'];
}

/**
 * Each key, solution, hint and explanation that a folder holds, with its file. Every file is
 * searched for those of the first variants, and a variant's own file for its own too.
 */
export function findSecrets(folder, selection, identity, files = listFiles(folder)) {
  const everywhere = selection.questions.flatMap(({ wordedIn }) =>
    LOCALES.flatMap((locale) => wordedIn(locale).options.map(({ why }) => why)),
  );
  const [own, setups] = [new Map(), new Map()];
  for (const incident of selection.incidents) {
    for (const locale of LOCALES) {
      for (const [number, variant] of variantsOf(incident, selection.seed, locale).entries()) {
        const path = variantPath(identity, incident.token, number);
        own.set(path, [...(own.get(path) ?? []), ...textsOf(variant)]);
        setups.set(path, bare(JSON.stringify(variant.form.lab.setup)));
        if (number === 0) everywhere.push(...textsOf(variant));
      }
    }
  }

  const sought = (texts) => [...new Set(texts)].map((text) => [text, bare(text)]);
  const [common, names] = [sought(everywhere), namesOf(selection)];
  return files.flatMap((file) => {
    const raw = file + readFileSync(join(folder, file), 'utf8');
    const content = bare(raw);
    // A set-up may use a command that a solution has too, such as the one that restarts CoreDNS.
    const texts = [...common, ...sought(own.get(file) ?? [])]
      .filter(([, needle]) => content.includes(needle) && !setups.get(file)?.includes(needle))
      .map(([text]) => text);
    return [...names.filter((name) => raw.includes(name)), ...texts].map(
      (one) => `${file}: ${one}`,
    );
  });
}

/** The exam's page, as a learner handles it. */
export function examPage(page) {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const part = (id) => page.locator(`.exam-parts a[href="#${id}"]`);
  return {
    button,
    part,
    option: (question, option) => page.locator(`input[name="${question}"][value="${option}"]`),

    async enter(name) {
      await page.locator('#exam-name').fill(name);
      await page.keyboard.press('Enter');
    },

    async incident(number) {
      await part(`incident-${number}`).click();
      await expect(part(`incident-${number}`)).toHaveAttribute('aria-current', 'step');
      return benchIn(page);
    },

    async save(path) {
      await part('hand-in').click();
      const download = page.waitForEvent('download');
      await button('Save my file').click();
      await (await download).saveAs(path);
    },
  };
}
