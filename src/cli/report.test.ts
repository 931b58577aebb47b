import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'cheerio';
import { expect, test } from 'vitest';
import { resolveCourse } from '../course/course.ts';
import { readCatalogue } from '../course/messages/read-catalogue.ts';
import { translator } from '../course/messages/translate.ts';
import { readMarkedCourse } from '../course/progress/class/marked-course.ts';
import { withHelp } from '../course/progress/incident-help.ts';
import { withEntry } from '../course/progress/progress.ts';
import { signed } from '../course/progress/testing/class.ts';
import { day, recordOf } from '../course/progress/testing/records.ts';
import { folderWith } from '../course/testing/folder.ts';
import { runProgram } from './program.ts';
import { reportPage } from './report/page/page.ts';
import { asCsv, asText } from './report/print.ts';
import { readClass } from './report/read-class.ts';
import { tablesOf } from './report/tables.ts';

const COURSE = readMarkedCourse(resolveCourse('.'), 'content');
const english = translator(readCatalogue('en'));
const [twins, first] = ['membership-twin-replicasets', 'membership-pods-first'];

const exportOf = (name, tries) => JSON.stringify(signed(name, recordOf(tries)));
const frozen = (version) => readFileSync(`src/course/progress/testing/frozen-v${version}.json`);
const tableOf = (report, name) => tablesOf(report, { medium: 'csv', english }, name)[0];

function reportOf(texts, course = COURSE, corrections = {}) {
  const files = texts.map((_, index) => `${index}.json`);
  const folder = folderWith(Object.fromEntries(files.map((file, index) => [file, texts[index]])));
  return readClass(
    files.map((file) => join(folder, file)),
    course,
    corrections,
  ).report;
}

function solved(progress, id) {
  return withEntry(progress, 'ticks', `incidents/${id}`, { value: true, at: day(2) });
}

test('a class is marked against its own course', { timeout: 60_000 }, () => {
  const cwd = folderWith({
    'matchbook.yaml':
      'version: 1\nhidden: [stack, selectors, ownership, dns, coredns, terraform, incidents]',
    'a.json': exportOf('=1+1', [
      [twins, 'fight'],
      [twins, 'four'],
      [first, 'one-new'],
    ]),
    'b.json': Buffer.from(
      `\uFEFF${exportOf('山田', [
        [twins, 'fight'],
        [first, 'three-new'],
      ])}`,
      'utf16le',
    ),
    'c.json': exportOf(' ', [
      [twins, 'two'],
      ['no-longer-asked', 'x'],
    ]),
  });
  const files = ['a.json', 'b.json', 'c.json', './c.json', 'absent.json'];
  const args = [
    join(import.meta.dirname, 'main.ts'),
    'report',
    '--csv',
    '--html',
    'c.html',
    ...files,
  ];
  const { stdout, stderr, status } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });

  expect(stderr).toContain('matchbook: absent.json: Left out: there is no such file.');
  expect(status).toBe(2);
  expect(readFileSync(join(cwd, 'c.html'), 'utf8')).toContain('<bdi>山田</bdi>');
  expect(stdout.split('\r\n').slice(0, 9)).toEqual([
    expect.stringMatching(/^\uFEFF"Learner",.*"Answered \(of 6\)"/),
    `"'=1+1","incomplete",0,2,1,16,0,"a.json"`,
    '"山田","incomplete",0,2,0,0,0,"b.json"',
    expect.stringContaining('"c","incomplete",0,1,0,0,0,'),
    '',
    expect.stringContaining('"Question"'),
    expect.stringContaining(`"${twins}",3,3,2,"The number never settles`),
    expect.stringContaining(`"${first}",1,2,1,"It creates three Pods`),
    '',
  ]);
});

test("a miss in a further chapter is listed, and is in no learner's score", () => {
  const [{ id, options }] = COURSE.parts[1].chapters[0].quiz;
  const report = reportOf([exportOf('a', [[id, options.find(({ correct }) => !correct).id]])]);
  expect(report.learners[0].score.answered).toBe(0);
  expect(tableOf(report, 'questions')[1].slice(0, 2)).toEqual([id, 1]);
  expect(tableOf(report, 'chapters')).toContainEqual([
    'a',
    'Further chapters',
    'traffic',
    expect.any(String),
    'no',
    6,
    1,
    0,
  ]);
});

test('a prediction is split by first tries', () => {
  const [{ id, options }] = COURSE.parts[0].chapters[0].predictions;
  const [one, two] = options.map((option) => [id, option.id]);
  const report = reportOf([exportOf('a', [one, two]), exportOf('b', [one]), exportOf('c', [two])]);
  expect(
    tableOf(report, 'predictions')
      .slice(1, 4)
      .map((row) => row.slice(0, 4)),
  ).toEqual([
    [id, 2, 3, 67],
    [id, 1, 3, 33],
    [id, 0, 3, 0],
  ]);
});

test('incidents are counted by the help that they took, if it is known', () => {
  const [{ id, title }] = COURSE.incidents;
  const helped = (name, help) => withHelp(signed(name), id, help, day(1));
  const records = [
    solved(helped('a', {}), id),
    solved(helped('b', { hints: 2 }), id),
    solved(helped('c', { hints: 3, sawSolution: true }), id),
    solved(signed('d'), id),
    helped('e', { hints: 1 }),
  ];
  const report = reportOf(records.map((record) => JSON.stringify(record)));
  expect(tableOf(report, 'incidents')[1]).toEqual([id, 4, 1, 1, 1, 1, 5, 1, title]);
  expect(tableOf(report, 'hints').slice(3)).toEqual([
    ['c', id, 'yes', 3, 'yes'],
    ['d', id, 'yes', '', ''],
    ['e', id, 'no', 1, 'no'],
  ]);
});

test.each([1, 2])(
  'an export of version %i belongs to our course, and not to another',
  (version) => {
    expect(reportOf([frozen(version)])).toMatchObject({ learners: [{}], notices: [] });
    const theirs = { ...COURSE, parts: COURSE.parts.slice(1), scored: ['traffic'], incidents: [] };
    expect(reportOf([frozen(version)], theirs)).toMatchObject({
      learners: [],
      notices: [{ kind: 'otherQuestions' }],
    });
    expect(reportOf([frozen(version)], theirs, { anyCourse: true }).learners).toHaveLength(1);
  },
);

test.each([
  [{ title: 'Matchbook' }, [[twins, 'two']], 1, []],
  [{ title: 'Acme' }, [[twins, 'two']], 0, [{ kind: 'otherCourse', course: 'Acme' }]],
  [{ title: 'Matchbook' }, [['theirs', 'x']], 0, [{ kind: 'otherQuestions' }]],
  [
    undefined,
    [
      [twins, 'two'],
      ['theirs', 'x'],
    ],
    1,
    [{ kind: 'someUnknown', unknown: 1, total: 2 }],
  ],
  [undefined, [[twins, 'their-option']], 0, [{ kind: 'otherQuestions' }]],
  [undefined, [], 1, []],
  [{ title: 7 }, [], 1, []],
  [null, [], 1, []],
])('an export of the course %j that answers %j', (course, tries, count, notices) => {
  const report = reportOf([JSON.stringify({ ...recordOf(tries), course })]);
  expect(report.learners).toHaveLength(count);
  expect(report.notices).toMatchObject(notices);
});

test('what a file says stays text in every format', () => {
  const hostile = '"><img src=x>\u202e\u009b2J\u001b{name}';
  const report = reportOf([
    exportOf(hostile, []),
    exportOf(hostile, []),
    JSON.stringify({ ...recordOf([]), course: { title: hostile } }),
  ]);
  const tables = tablesOf(report, { medium: 'csv', english });
  const page = reportPage(report, english);
  for (const output of [asText(tables), asCsv(tables), JSON.stringify(report), page]) {
    expect(output).not.toMatch(/[^\P{Cc}\r\n]|\p{Bidi_Control}/u);
  }
  const $ = load(page);
  expect($('img')).toHaveLength(0);
  expect($('tbody .name').text()).toBe('"><img src=x> 2J {name}');
});

test.each(['=A1', '+1', '-1', '@x', '\t =A1', '＝A1', '007', '3/4', 'TRUE', 'May 5', 'Okt-3'])(
  'the name %j stays text in a spreadsheet',
  (name) => expect(asCsv([[[name]]])).toBe(`\uFEFF"'${name.trim()}"\r\n`),
);

test.each(['Day 1', 'Week 2'])('the part %j needs no mark to stay text', (name) =>
  expect(asCsv([[[name]]])).toBe(`\uFEFF"${name}"\r\n`),
);

test('a name cannot break a table, and wide letters line up', () => {
  expect(asCsv([[['O"Neil;=1\r\n=2']]])).toBe('\uFEFF"O""Neil;=1 =2"\r\n');
  expect(
    asText([
      [
        ['山田', 1],
        ['a\u001b\nb', 2],
      ],
    ]),
  ).toBe('山田   1\na b    2\n');
});

test('each file that cannot be read is named, and the rest are reported', () => {
  const folder = folderWith({
    cut: '{"version":1',
    next: '{"version":3}',
    binary: Buffer.from([0xff, 0]),
    exam: readFileSync('src/course/exam/testing/frozen-v1.json'),
    good: frozen(1),
  });
  const files = ['cut', 'next', 'binary', 'absent', '.', 'exam', 'good'].map((name) =>
    join(folder, name),
  );
  const { learners, notices } = readClass(files, COURSE, {}).report;
  expect(notices.map(({ kind }) => kind)).toEqual([
    'damaged',
    'newer',
    'damaged',
    'missing',
    'folder',
    'exam',
  ]);
  expect(learners.map(({ name }) => name)).toEqual(['good']);
});

test.each(['a.json', 'a.txt'])('--html does not overwrite the export %s', async (name) => {
  const file = join(folderWith({ [name]: frozen(2) }), name);
  expect(await runProgram(['report', '--html', file, file], () => {})).toBe(2);
  expect(readFileSync(file)).toEqual(frozen(2));
});
