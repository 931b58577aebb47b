import { describe, expect, test } from 'vitest';
import { folderWith } from '../testing/folder.ts';
import { formOf, listLabs, readLab } from './read-lab.ts';
import { commandsOfStep, runLab } from './run-lab.ts';

// A version 1 lab, frozen: every later release must read it the same.
const VERSION_1 = `version: 1
setup:
  - kubectl create namespace shop
steps:
  - id: look
    pause: true
    commands:
      - cat note.txt
      - run: kubectl get pod none
        fails: true
        stable: [not found]
`;

function read(script, files = {}) {
  return readLab('sample', 'page.mdx', folderWith({ 'sample/lab.yaml': script, ...files }));
}

describe('reading a lab', () => {
  test('takes only the subfolders that are called as modules', () => {
    const { files } = read(VERSION_1, {
      'sample/main.tf': 'module "a" {\n  source = "./site"\n}\n',
      'sample/site/main.tf': '',
      'sample/site/inner/main.tf': '',
      'sample/site/.terraform/modules.json': '',
      'sample/site-solved/main.tf': '',
    });
    expect(Object.keys(files)).toEqual(['main.tf', 'site/inner/main.tf', 'site/main.tf']);
  });

  test('version 1', () => {
    expect(read(VERSION_1, { 'sample/note.txt': 'hi\n', 'sample/.DS_Store': '' })).toEqual({
      id: 'sample',
      uses: [],
      recorded: true,
      files: { 'note.txt': 'hi\n' },
      setup: [{ run: 'kubectl create namespace shop', fails: false }],
      steps: [
        {
          id: 'look',
          pause: true,
          commands: [
            { run: 'cat note.txt', fails: false },
            { run: 'kubectl get pod none', fails: true, stable: ['not found'] },
          ],
        },
      ],
    });
  });

  test.each([
    ['CRLF and a BOM', `\uFEFF${VERSION_1.replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\uFEFF${VERSION_1}`, 'utf16le')],
  ])('%s reads like a clean file', (_, saved) => {
    expect(read(saved)).toEqual(read(VERSION_1));
  });

  test.each([
    [
      'a misspelt field',
      VERSION_1.replace('fails:', 'fail:'),
      /lab\.yaml:10: steps\.0.*fail: unknown field.*fails/,
    ],
    [
      'a repeated step',
      `${VERSION_1}  - id: look\n    commands: [ls]\n`,
      /:12: .*duplicate id "look"/,
    ],
    ['broken YAML', VERSION_1.replace('[not found]', '[not found'), /lab\.yaml:1\d: /],
    ['a later version', VERSION_1.replace('1', '2'), /lab\.yaml:1: version/],
  ])('%s is named with its line', (_, script, message) => {
    expect(() => read(script)).toThrow(message);
  });

  test('an unknown lab is blamed on the page that names it', () => {
    expect(() => readLab('../quizzes', 'page.mdx')).toThrow(/^page\.mdx: unknown lab/);
  });
});

describe('running a lab', () => {
  const lab = (script) => read(script, { 'sample/note.txt': 'hi\n' });

  test('a lab with no recording is called simulated', async () => {
    const [first] = commandsOfStep(await runLab(lab(VERSION_1), 'lab.yaml'), 'look', 'page.mdx');
    expect(first).toMatchObject({
      exchange: { stdout: 'hi\n' },
      evidence: { status: 'simulated' },
    });
  });

  test('a command that ends otherwise than declared is a mistake', async () => {
    const failing = lab(VERSION_1.replace('fails: true', 'fails: false'));
    await expect(runLab(failing, 'lab.yaml')).rejects.toThrow(/^lab\.yaml: .*status 1.*not found/s);
    const succeeding = lab(VERSION_1.replace('pod none', 'pods'));
    await expect(runLab(succeeding, 'lab.yaml')).rejects.toThrow('is meant to fail');
  });

  test('a command that fails for a lack in the simulator is not to be marked "fails"', async () => {
    const commands = ['kubectl top pods', 'cat ~/.kube/config', 'kubectl get pdos'];
    const script = JSON.stringify({ version: 1, steps: [{ id: 'look', commands }] });
    const { mistakes } = await runLab(lab(script), 'lab.yaml').catch((error) => error);
    expect(mistakes.map(({ cause }) => /simulator lacks|"fails: true"/.exec(cause)[0])).toEqual([
      'simulator lacks',
      'simulator lacks',
      '"fails: true"',
    ]);
  });

  test.each(listLabs())('every panel of %s is checked, unless it cannot be', async (id) => {
    const lab = readLab(id, 'a test');
    const { setup, steps } = await runLab(lab, id);
    const commands = [...setup, ...[...steps.values()].flat()];
    const status = lab.recorded ? 'checked' : 'from-source';
    const unchecked = commands.filter(
      ({ evidence }) => ![status, 'from-specification'].includes(evidence.status),
    );
    expect(unchecked.map(({ exchange }) => exchange.line)).toEqual([]);
  });
});

test('a lab chooses its nodes, which count towards its form unless there is just one', async () => {
  const withNodes = (nodes) => read(`version: 1\n${nodes}\nsetup: [kubectl get nodes -L zone]\n`);
  const zoned = withNodes('nodes: [{}, { labels: { zone: b } }]');
  const { setup } = await runLab(zoned, 'lab.yaml');
  expect(setup[0].exchange.stdout).toMatch(/\nnode-2 .* b\n$/);

  const forms = ['', 'nodes: 1', 'nodes: 2'].map((nodes) => formOf(withNodes(nodes)));
  expect(forms[1]).toBe(forms[0]);
  expect(new Set([...forms, formOf(zoned)]).size).toBe(3);
  expect(() => withNodes('nodes: [{ capacity: { cpu: lots } }]')).toThrow(
    /cpu.*expected a quantity/,
  );
});
