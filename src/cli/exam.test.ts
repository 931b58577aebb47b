import { spawnSync } from 'node:child_process';
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { choose } from '../course/exam/choose.ts';
import { examOf } from '../course/exam/exam.ts';
import { codeOf } from '../course/exam/identity.ts';
import { fileOf, ownBank } from '../course/exam/testing/learners.ts';
import { folderWith } from '../course/testing/folder.ts';
import { resultsAsCsv, resultsAsJson, resultsAsText } from './exam/print.ts';
import { Replayer } from './exam/replayer.ts';
import { sortByExam } from './exam/which-exam.ts';

const bank = ownBank();
const choice = { seed: 7, incidents: ['incident-debug-pod'], questionCount: 5 };
const exam = examOf(choose(bank, choice));
const easier = examOf(choose(bank, { ...choice, incidentCount: 0, questionCount: 1 }));

function forged(name, fields) {
  const identity = { ...exam.identity, ...fields };
  return { ...fileOf(exam, name), exam: { ...identity, code: codeOf(identity) } };
}

test(
  'each file that cannot be marked is named, and the others are marked',
  { timeout: 120_000 },
  () => {
    const good = JSON.stringify(fileOf(exam, 'Ada'));
    const files = {
      'cut.json': good.slice(0, -9),
      'easier.json': JSON.stringify(fileOf(easier, 'Eve')),
      'ada.json': good,
      'utf16.json': Buffer.from(
        `\uFEFF${JSON.stringify(fileOf(exam, '山田', { type: () => ['ls'] }))}`,
        'utf16le',
      ),
      'release.json': JSON.stringify(forged('Bo', { release: '0.0.1', content: 'bbbbbbbbbbbb' })),
      'older.json': JSON.stringify({ ...forged('Di', { release: '0.0.1' }), work: {} }),
      'course.json': JSON.stringify(forged('Cy', { content: 'aaaaaaaaaaaa' })),
      'newer.json': good.replace('"version":1', '"version":2'),
      'passed.json': good.replace('{', '{"passed":true,'),
      'progress.json': '{"version":2}',
      'huge.json': '',
    };
    const cwd = folderWith(files);
    truncateSync(join(cwd, 'huge.json'), 20_000_001);
    const paths = [...Object.keys(files), './ada.json', 'none.json', '.'];
    const args = [join(import.meta.dirname, 'main.ts'), 'exam', 'mark', '--json', ...paths];
    const { stdout, stderr, status } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });

    const report = JSON.parse(stdout);
    expect(report.exam).toMatchObject({ code: exam.identity.code, namedBy: 'files' });
    expect(report.learners).toMatchObject([
      { name: 'Ada', points: 10, passed: true },
      { name: '山田', points: 5, passed: false, incidents: [{ result: 'failed' }] },
      { name: 'Di', points: 5 },
    ]);
    const causes = Object.fromEntries(report.notMarked.map(({ file, cause }) => [file, cause]));
    expect(causes).toEqual({
      'cut.json': expect.stringContaining('damaged or cut off'),
      'easier.json': expect.stringContaining('another exam: exam '),
      'release.json': expect.stringContaining('Matchbook 0.0.1'),
      'course.json': expect.stringContaining('another version of the course'),
      'newer.json': expect.stringContaining('newer release'),
      'passed.json': expect.stringContaining('"passed"'),
      'progress.json': expect.stringContaining('not a file that an exam page saved'),
      'huge.json': expect.stringContaining('20 MB'),
      'none.json': 'there is no such file.',
      '.': expect.stringContaining('folder'),
    });
    expect(stderr).toContain(
      'Only the files say that this is your exam, and --seed 7 alone builds another',
    );
    expect(stderr).toContain('cut.json: ');
    expect(stderr).toMatch(/Built by Matchbook 0.0.1, .*older.json/);
    expect(status).toBe(1);
  },
);

test('the trainer’s word outweighs the files’, and one learner has one vote', () => {
  const handIn = (...files) => files.map((file, path) => ({ path, file }));
  const acceptedOf = (files, naming) =>
    sortByExam(bank, files, naming).accepted.map(({ path }) => path);
  const [ada, eve] = [fileOf(exam, 'Ada'), fileOf(easier, 'Eve')];
  const outvoted = handIn(eve, fileOf(easier, 'Mal'), ada);
  const built = folderWith({ 'exam.json': JSON.stringify({ version: 1, exam: exam.identity }) });

  expect(acceptedOf(outvoted, choice)).toEqual([2]);
  expect(acceptedOf(outvoted, { exam: built })).toEqual([2]);
  expect(acceptedOf(handIn(eve, { ...eve, name: 'EVE' }, ada), {})).toEqual([2]);
  expect(() => acceptedOf(outvoted, { exam: join(built, 'none') })).toThrow('is not a folder that');
});

test('commands that do not end are stopped', async () => {
  const [{ lab, form }] = exam.incidents[0].variants;
  const actions = Array(1000).fill({ type: 'run', line: 'while :; do :; done' });
  const replayed = await new Replayer(0.05).replay({ lab, criteria: form.challenge, actions });
  expect(replayed).toEqual({ end: 'too-slow', seconds: 0.05 });
}, 60_000);

test('names, paths and commands stay text', () => {
  const hostile = '=cmd|"a"\u001b[2J\u009b\u202e\nforged';
  const incidents = [{ id: 'a', result: 'failed', reasons: [hostile], replayDiffers: true }];
  const marks = { points: 0, percent: 0, passed: false, questions: [], incidents };
  const results = {
    exam,
    namedBy: 'trainer',
    passMark: 80,
    marked: [{ path: hostile, file: { name: hostile, exam: exam.identity }, marks }],
    refused: [{ path: hostile, cause: hostile }],
    likenesses: [{ kind: 'same-name', files: [hostile] }],
  };
  for (const print of [resultsAsText, resultsAsCsv, resultsAsJson]) {
    expect(print(results)).not.toMatch(/(?![\r\n])[\p{Cc}\u202e]|^forged/mu);
  }
  expect(resultsAsCsv(results)).not.toMatch(/(^|,)"?=/m);
  expect(JSON.parse(resultsAsJson(results)).learners[0].name).toBe(hostile);
});
