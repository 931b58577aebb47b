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

function secretsOfVariant(variant) {
  const { wording, challenge, lab, placement } = variant.form;
  const given = bare(JSON.stringify([lab.setup, lab.files, wording.symptom]));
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
    wording.taughtIn,
    lab.id,
    ...(placement ? [`"placement":"${placement}"`] : []),
  ];
}

function secretsOfQuestion({ id, wordedIn }) {
  const explanations = LOCALES.flatMap((locale) => wordedIn(locale).options.map(({ why }) => why));
  return [`"${id}"`, '"correct":true', ...explanations];
}

/**
 * Each key, solution, hint and explanation that a folder holds, with its file. Every file is
 * searched for those of the first variants, and a variant's own file for its own too.
 */
export function findSecrets(folder, selection, identity, files = listFiles(folder)) {
  const everywhere = selection.questions.flatMap(secretsOfQuestion);
  const own = new Map();
  for (const incident of selection.incidents) {
    for (const locale of LOCALES) {
      for (const [number, variant] of variantsOf(incident, selection.seed, locale).entries()) {
        const path = variantPath(identity, incident.token, number);
        const secrets = secretsOfVariant(variant);
        own.set(path, [...(own.get(path) ?? []), ...secrets]);
        if (number === 0) everywhere.push(...secrets);
      }
    }
  }

  const sought = (secrets) => [...new Set(secrets)].map((secret) => [secret, bare(secret)]);
  const common = sought(everywhere);
  return files.flatMap((file) => {
    const text = bare(file + readFileSync(join(folder, file), 'utf8'));
    return [...common, ...sought(own.get(file) ?? [])]
      .filter(([, needle]) => text.includes(needle))
      .map(([secret]) => `${file}: ${secret}`);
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
