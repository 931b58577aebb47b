import { readFileSync } from 'node:fs';
import { choose } from '../src/course/exam/choose.ts';
import { examOf } from '../src/course/exam/exam.ts';
import { fileOf, ownBank, solutionOf, variantOf } from '../src/course/exam/testing/learners.ts';
import { listFiles } from '../src/course/files/list-files.ts';
import { serveSite } from '../src/publish/serve.ts';
import { axe, violations } from './support/axe.ts';
import { examPage, findSecrets } from './support/exam.ts';
import { teamFolder } from './support/team.ts';
import { expect, LOCALES, PHONE, test } from './support/test.ts';

/** Builds and serves one exam for the tests of a group. */
function withExam(flags, choiceFrom) {
  const built = {};
  test.describe.configure({ mode: 'default' });
  test.beforeAll(async () => {
    const [bank, team] = [ownBank(), teamFolder()];
    const choice = choiceFrom(bank);
    const selection = choose(bank, choice);
    const run = team.matchbook('exam', 'build', '--out', 'exam', ...flags(choice));
    expect(run.status, run.stderr).toBe(0);
    const served = await serveSite(team.path('exam'), 0);
    Object.assign(built, { team, selection, exam: examOf(selection), ...served });
  });
  test.afterAll(() => {
    built.server?.close();
    built.team?.remove();
  });
  return built;
}

async function sit(page, { address }, name) {
  await page.goto(address);
  const exam = examPage(page);
  await exam.enter(name);
  return exam;
}

function marksOf(team, ...args) {
  const { stdout, stderr, status } = team.matchbook('exam', 'mark', '--json', ...args);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

test.describe('the exam that a seed gives', () => {
  const built = withExam(
    () => ['--seed', '7'],
    () => ({ seed: 7 }),
  );

  test('no file holds a key, a solution, a hint or an explanation', () => {
    const { team, selection, exam } = built;
    expect(findSecrets(team.path('exam'), selection, exam.identity)).toEqual([]);

    // The same search finds them where the course has them.
    const course = ['en/dns/index.html'];
    const data = listFiles('dist').filter((file) =>
      file.includes(`ja/incident-data/${exam.incidents[0].id}`),
    );
    const found = findSecrets('dist', selection, exam.identity, [...course, ...data]).join('\n');
    const { why } = exam.questions.find(({ id }) => id.startsWith('dns-')).options[0];
    const { hints } = selection.incidents[0].wordedIn('ja').forms[0].wording;
    expect(found).toContain('correct&quot;:');
    expect(found).toContain(why);
    expect(hints.some((hint) => found.includes(hint))).toBe(true);
  });

  test('a learner sits it across a reload, and the trainer marks the file', async ({ page }) => {
    const {
      team,
      exam: { questions, incidents },
    } = built;
    const exam = await sit(page, built, 'Zoë Ångström');
    for (const [index, { token, options }] of questions.slice(0, 3).entries()) {
      await exam.option(token, options.find(({ correct }) => correct === index < 2).token).check();
    }
    const lab = await exam.incident(1);
    await expect(lab.button('Share')).toHaveCount(0);
    await lab.type('kubectl delete deployments --all');
    await lab.press('Undo');
    await lab.press('+ File');
    await lab.root.locator('.file textarea').fill('# notes');
    await lab.press('Terminal');
    const solution = solutionOf(variantOf(built.exam, incidents[0], 'zoe\u0308ÅNGSTRÖM'));
    for (const line of solution) await lab.type(line);

    await page.reload();
    await expect(lab.commands).toHaveCount(solution.length);
    await exam.save(team.path('zoe.json'));
    await expect(page.locator('.exam-left a')).toHaveCount(17 + 3);
    await expect(exam.part('hand-in')).toContainText('File saved');
    expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([
      `matchbook.exam.${built.exam.identity.code}.zoëångström`,
    ]);

    const [zoe] = marksOf(team, 'zoe.json').learners;
    expect(zoe).toMatchObject({ name: 'Zoë Ångström', points: 7, outOf: 40, passed: false });
    expect(zoe.incidents[0]).toMatchObject({ result: 'solved', replayDiffers: false });
  });

  test('two tabs share one learner’s work, and two learners share nothing @release', async ({
    page,
    context,
  }) => {
    const [{ token, options }] = built.exam.questions;
    const second = await context.newPage();
    const [ada, again] = [await sit(page, built, 'Ada'), await sit(second, built, 'ADA ')];
    const order = await page.locator('legend').allTextContents();
    await ada.option(token, options[0].token).check();
    await expect(again.option(token, options[0].token)).toBeChecked();
    const [lab, twin] = [await ada.incident(1), await again.incident(1)];
    await lab.type('echo mine');
    await expect(twin.lastOutput).toHaveText('mine');

    await again.button('Leave').click();
    await again.enter('Bartholomew');
    await expect(again.part('questions')).toContainText('0 of 20');
    expect(await second.locator('legend').allTextContents()).not.toEqual(order);
    await again.option(token, options[1].token).check();
    await (await again.incident(1)).type('echo theirs');
    await expect(twin.commands).toHaveCount(1);

    await page.reload();
    await expect(lab.lastOutput).toHaveText('mine');
    await ada.part('questions').click();
    await expect(ada.option(token, options[0].token)).toBeChecked();
  });

  test('a mistyped name loses nothing @release', async ({ page }) => {
    const exam = await sit(page, built, 'Alcie');
    await page.getByRole('radio').first().check();
    const lab = await exam.incident(1);
    await lab.type('kubectl get pods');
    await exam.button('Leave').click();
    await exam.enter('Alice');
    await exam.button('Continue as Alcie').click();

    await exam.button('Correct my name').click();
    await exam.enter('Alice');
    await expect(page.locator('.exam-learner b')).toHaveText('Alice');
    await expect(exam.part('questions')).toContainText('1 of 20');
    await exam.incident(1);
    await lab.press('History');
    await lab.press('Restore');
    await expect(lab.root).toContainText('It may have been done under another name');

    await exam.button('Correct my name').click();
    await exam.enter('alcie');
    await expect(page.getByText('already has work under that name')).toBeVisible();
  });

  test('a saved file continues in another browser, and a wrong one changes nothing @release', async ({
    page,
  }) => {
    const { team } = built;
    const file = fileOf(built.exam, '<b>Bo</b>', { type: () => ['echo kept'] });

    team.write('cut.json', JSON.stringify(file).slice(0, 200));
    team.write('other.json', JSON.stringify(fileOf(examOf({ ...built.selection, seed: 8 }), 'Bo')));
    team.write('bo.json', Buffer.from(`\uFEFF${JSON.stringify(file)}`, 'utf16le'));

    await page.goto(built.address);
    const open = (name) => page.locator('input[type=file]').setInputFiles(team.path(name));
    await open('cut.json');
    await expect(page.locator('.exam-open')).toContainText('cut.json is damaged');
    await open('other.json');
    await expect(page.locator('.exam-open')).toContainText('belongs to another exam');
    await open('bo.json');

    const exam = examPage(page);
    await expect(page.locator('.exam-learner b')).toHaveText('<b>Bo</b>');
    await expect(exam.part('questions')).toContainText('20 of 20');
    const lab = await exam.incident(1);
    await expect(lab.lastOutput).toHaveText('kept');
    await expect(exam.part('hand-in')).toContainText('File saved');
    await lab.type('ls');
    await expect(exam.part('hand-in')).toContainText('Save again');
  });

  test('with no storage and a failed download, it says so and still saves @release', async ({
    page,
  }) => {
    await page.addInitScript(() => {
      const get = () => {
        throw new Error('blocked');
      };
      for (const name of ['localStorage', 'sessionStorage']) {
        Object.defineProperty(window, name, { get, configurable: true });
      }
    });
    await page.route('**/labs/**', (route) => route.abort(), { times: 1 });
    const exam = await sit(page, built, 'Ada');
    await expect(page.getByText('storage is full or blocked')).toBeVisible();
    await exam.part('incident-1').click();
    await exam.button('Try again').click();
    await (await exam.incident(1)).type('ls');
    await exam.save(built.team.path('blocked.json'));
    expect(readFileSync(built.team.path('blocked.json'), 'utf8')).toContain('"line":"ls"');
  });

  test('it can be sat by keyboard @release', async ({ page }) => {
    const { keyboard } = page;
    async function tabTo(locator) {
      await expect(locator).toBeVisible();
      for (let presses = 0; presses < 60; presses += 1) {
        if (await locator.evaluate((element) => element === document.activeElement)) break;
        await keyboard.press('Tab');
      }
      await expect(locator).toBeFocused();
    }
    const exam = examPage(page);
    await page.goto(built.address);
    await expect(page.locator('#exam-name')).toBeFocused();
    await keyboard.type('Kay\n');
    await expect(page.locator('h2')).toBeFocused();
    await keyboard.press('Tab');
    await keyboard.press('Space');
    await expect(exam.part('questions')).toContainText('1 of 20');

    await tabTo(exam.part('hand-in'));
    await keyboard.press('Enter');
    await tabTo(page.getByRole('link', { name: 'Question 9', exact: true }));
    await keyboard.press('Enter');
    await expect(page.locator('#question-9')).toBeFocused();
    await expect(page.locator('#question-9')).toBeInViewport();
  });

  for (const locale of LOCALES) {
    test(`every part fits a phone and passes axe in ${locale} @release`, async ({ page }) => {
      async function check() {
        for (const colorScheme of ['light', 'dark']) {
          await page.emulateMedia({ colorScheme });
          expect.soft(await violations(axe(page))).toEqual([]);
        }
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
      }
      await page.setViewportSize(PHONE);
      await page.goto(`${built.address}${locale}/`);
      await expect(page.locator('#exam-name')).toBeVisible();
      await check();
      const exam = examPage(page);
      await exam.enter('W'.repeat(100));
      await check();
      await exam.incident(1);
      await check();
      await exam.part('hand-in').click();
      await page.locator('.exam-learner button').first().click();
      await check();
    });
  }
});

test.describe('an exam with all that the course has @release', () => {
  const idsOf = (items) => items.map(({ id }) => id);
  const built = withExam(
    ({ incidents, questions }) => [
      '--seed=3',
      '--base=a/b',
      `--incidents=${incidents}`,
      `--questions=${questions}`,
    ],
    (bank) => ({ seed: 3, incidents: idsOf(bank.incidents), questions: idsOf(bank.questions) }),
  );

  test('no file holds a key, a solution, a hint or an explanation', () => {
    const { team, selection, exam } = built;
    expect(findSecrets(team.path('exam'), selection, exam.identity)).toEqual([]);
  });

  test('each incident’s solution passes when typed, and a look round does not', async ({
    page,
  }) => {
    test.slow();
    const {
      team,
      exam: { incidents },
    } = built;
    const exam = await sit(page, built, '李 娜');
    for (const [index, incident] of incidents.entries()) {
      const lab = await exam.incident(index + 1);
      for (const line of solutionOf(variantOf(built.exam, incident, '李娜'))) await lab.type(line);
    }
    await exam.save(team.path('li.json'));
    team.write('idle.json', JSON.stringify(fileOf(built.exam, 'Idle', { type: () => ['ls'] })));
    team.write('empty.json', JSON.stringify(fileOf(built.exam, 'Empty', { type: () => [] })));

    const { learners } = marksOf(team, '--exam', 'exam', 'li.json', 'idle.json', 'empty.json');
    const all = (result) => incidents.map(({ id }) => ({ id, result, replayDiffers: false }));
    expect(learners.map((learner) => learner.incidents)).toMatchObject(
      ['solved', 'failed', 'not-attempted'].map(all),
    );
  });
});

test('a team’s own incident and question work from an installed package @release', async ({
  page,
}) => {
  test.slow();
  const team = teamFolder();
  const files = {
    'matchbook.yaml':
      'version: 1\ntitle: Acme\npassMark: 100\nhidden: [incidents]\nincidents: [our-flag]',
    'static/answers.txt': 'Not for the exam.',
    'content/labs/our-flag/lab.yaml': `version: 1
recorded: false
setup: [kubectl create configmap flags --from-literal=mode=off]
steps: [{ id: fix, commands: [kubectl label configmap flags checked=yes] }]`,
    'content/labs/our-flag/challenge.yaml': `version: 2
task: [configmap/flags]
variants: { swaps: { flags: [toggles, switches] } }
goals: [{ id: label, check: prints, run: kubectl get configmap flags --show-labels, matches: checked }]
solutions: [{ commands: [kubectl label configmap --all checked=yes] }]
mistakes: [{ explainedBy: label, commands: [ls] }]`,
    'content/challenges/en.yaml': `version: 1
challenges:
  - { id: our-flag, title: Sign it off, symptom: 'Mark \`flags\` as checked.', taughtIn: selectors,
      goals: { label: { text: It is marked., unmet: It has no label. } }, hints: [Label it.], debrief: Done. }`,
    'content/quizzes/en/exam-only.yaml': `version: 1
questions:
  - id: our-pager
    prompt: Who is paged first?
    options: [{ id: right, text: On-call, why: It is., correct: true }, { id: wrong, text: Nobody, why: No. }]`,
  };
  for (const [file, text] of Object.entries(files)) team.write(file, text);
  team.unpack();
  const choice = ['--seed', '1', '--questions', 'our-pager'];
  const built = team.matchbook(
    'exam',
    'build',
    ...choice,
    '--lang',
    'en',
    '--title',
    '<Day 2>',
    '--out',
    'exam',
  );
  expect(built.stdout, built.stderr).toContain('Incident our-flag: 2 variants');
  expect(listFiles(team.path('exam'))).not.toContain('answers.txt');

  const served = await serveSite(team.path('exam'), 0);
  try {
    const exam = await sit(page, served, 'Ada');
    await expect(page.locator('h1')).toHaveText('<Day 2>');
    await page.getByLabel('On-call').check();
    const lab = await exam.incident(1);
    const name = await page.locator('.exam-task code').textContent();
    await lab.type(`kubectl label configmap ${name} checked=yes`);
    await exam.save(team.path('ada.json'));

    expect(marksOf(team, ...choice, 'ada.json')).toMatchObject({
      passMark: 100,
      learners: [{ points: 6, passed: true }],
    });
    team.replace('content/labs/our-flag/lab.yaml', 'mode=off', 'mode=on');
    expect(team.matchbook('exam', 'mark', 'ada.json').stdout).toContain(
      'another version of the course',
    );
  } finally {
    served.server.close();
    team.remove();
  }
});
