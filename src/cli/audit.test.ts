import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { asList, asManifests, running } from '../audit/testing/objects.ts';
import { SCENES, SECRET, withSecrets } from '../audit/testing/scenes.ts';
import { folderWith } from '../course/testing/folder.ts';

const MAIN = join(import.meta.dirname, 'main.ts');
const manifestsOf = (reason) => asManifests(withSecrets(SCENES[reason].objects));

function matchbook(line, { input = '', files = {} } = {}) {
  const options = { input, cwd: folderWith(files), encoding: 'utf8' };
  return spawnSync(
    process.execPath,
    [MAIN, ...(Array.isArray(line) ? line : line.split(' '))],
    options,
  );
}

test('a folder is read in depth, and what is passed over is named', () => {
  const files = {
    'app/web.txt': manifestsOf('stray'),
    'README.md': manifestsOf('volatile'),
    'values.yaml': 'replicas: 2\n',
    '.git/config.yaml': manifestsOf('volatile'),
  };
  const { status, stdout } = matchbook('audit --format json .', { files });
  const { findings, notes } = JSON.parse(stdout);
  expect(status).toBe(1);
  expect(findings).toMatchObject([
    { rule: 'stray-endpoint', severity: 'error', subject: 'Service/default/web' },
  ]);
  const { file, line } = findings[0];
  expect(files[file].split('\n')[line]).toBe('kind: Service');
  expect(new Set(notes.map((note) => note.file))).toEqual(
    new Set(['.git', 'README.md', 'values.yaml']),
  );
  expect(stdout).not.toContain(SECRET);
});

test.each(['text', 'json', 'sarif'])(
  'a Terraform plan alone gets a %s report, with no values',
  (format) => {
    const recording = readFileSync(
      'conformance/recordings/cases/terraform-plan-audit.json',
      'utf8',
    );
    const input = JSON.parse(recording).commands.find(({ run }) =>
      run.includes('show -json'),
    ).stdout;
    const { status, stdout } = matchbook(`audit --format ${format}`, { input });
    expect(status).toBe(1);
    expect(stdout).toContain('moved {');
    expect([input.includes('keep-secret'), stdout.includes('keep-secret')]).toEqual([true, false]);
  },
);

test('the text says what will happen, why, what to do and where to read', () => {
  const { status, stdout } = matchbook('audit --fail-on error --site https://example.org/c', {
    input: manifestsOf('volatile'),
  });
  expect(status).toBe(0);
  expect(stdout).toMatch(/^<stdin>:1: warning: Deployment\/default\/web \[volatile-selector\]\n/);
  expect(stdout).toContain('Labels: helm.sh/chart=web-1.0\n  Fix: ');
  expect(stdout).toContain('https://example.org/c/en/selectors/#in-manifests');
  expect(stdout).not.toContain(SECRET);
});

test('SARIF leaves out what is ignored, and a warning fails by default', () => {
  const { status, stdout } = matchbook(
    'audit --format sarif --ignore service-spans-workloads:Service/default/web a#b.yaml',
    { files: { 'a#b.yaml': manifestsOf('spans-job') } },
  );
  const [{ tool, results }] = JSON.parse(stdout).runs;
  const place = { artifactLocation: { uri: 'a%23b.yaml' }, region: { startLine: 1 } };
  expect(status).toBe(1);
  expect(results).toMatchObject([{ level: 'warning', locations: [{ physicalLocation: place }] }]);
  expect(tool.driver.rules[results[0].ruleIndex].id).toBe('overlapping-selectors');
  expect(stdout).not.toContain(SECRET);
});

test('SARIF has what GitHub requires, a result for each copy, and no local link', () => {
  const files = {
    'prod/a.yaml': manifestsOf('volatile'),
    'staging/a.yaml': manifestsOf('volatile'),
    'secret.yaml': `apiVersion: v1\nkind: Secret\ndata:\n  a: ${SECRET}\n b: 2\n`,
  };
  const { status, stdout, stderr } = matchbook('audit --format sarif .', { files });
  const [{ tool, results, invocations, properties }] = JSON.parse(stdout).runs;
  expect([status, invocations[0].executionSuccessful]).toEqual([2, false]);
  expect(stderr).toMatch(/^matchbook: secret.yaml:5: This is not valid YAML/);
  expect(
    results.map(({ locations }) => locations[0].physicalLocation.artifactLocation.uri),
  ).toEqual(['prod/a.yaml', 'staging/a.yaml']);
  expect(properties.unchecked).toEqual({ ConfigMap: 2, Secret: 2 });
  for (const { shortDescription, fullDescription, help } of tool.driver.rules) {
    for (const { text } of [shortDescription, fullDescription, help])
      expect(text).toMatch(/^[^]{10,1024}$/);
  }
  for (const unwanted of [SECRET, '127.0.0.1', 'Fingerprints'])
    expect(stdout + stderr).not.toContain(unwanted);
});

test('the order of arguments does not matter, and a file is read once', () => {
  const files = {
    'a/x.yaml': manifestsOf('value-differs'),
    'b/x.yaml': manifestsOf('value-differs'),
  };
  const { stdout } = matchbook('audit -n shop a b', { files });
  expect(stdout).toContain('a/x.yaml:');
  expect(stdout).toMatch(
    /Service\/shop\/b[^]*Found in a and b\.\n {2}The same object is also at b\/x.yaml/,
  );
  expect(matchbook('audit -n shop b a/x.yaml a', { files }).stdout).toBe(stdout);
});

test("a base is read from outside the folder, and the user's Kustomize runs only if asked, with no shell", () => {
  const files = {
    'base/kustomization.yaml': 'resources: [a.yaml]',
    'base/a.yaml': manifestsOf('volatile'),
    '$(x) prod/kustomization.yaml': 'resources: [../base]\nhelmCharts: [{ name: x }]',
    'built.yaml': manifestsOf('stray'),
    'own.cjs': `if (process.argv[2].endsWith('$(x) prod')) console.log(require('fs').readFileSync('built.yaml', 'utf8'))`,
  };
  expect(matchbook(['audit', '$(x) prod'], { files }).stdout).toMatch(
    /^base\/a.yaml:1: .*volatile[^]*only in part/,
  );
  const own = ['audit', '$(x) prod', '--kustomize-with', `"${process.execPath}" own.cjs`];
  expect(matchbook(own, { files }).stdout).toContain('[stray-endpoint]');
});

test('the audit loads neither the site builder nor, until it meets one, Kustomize', () => {
  const hook = `import { registerHooks } from 'node:module';
    registerHooks({ load(url, context, next) { console.error(url); return next(url, context); } });`;
  const { stderr } = spawnSync(
    process.execPath,
    ['--import', `data:text/javascript,${encodeURIComponent(hook)}`, MAIN, 'audit'],
    { input: manifestsOf('stray'), encoding: 'utf8' },
  );
  const loaded = (pattern) =>
    [...new Set(Array.from(stderr.matchAll(pattern), ([, name]) => name))].sort();
  expect(loaded(/\/node_modules\/((?:@[^/]+\/)?[^/]+)/g)).toEqual([
    '@exodus/bytes',
    'commander',
    'ipaddr.js',
    'js-yaml',
  ]);
  expect(loaded(/\/src\/((?:publish|kustomize|shell|kubectl)\/.*)/g)).toEqual([
    'publish/publish-error.ts',
  ]);
});

test.each([
  ['audit', /^matchbook: <stdin>: The input is empty.*-o json/],
  ['audit absent.yaml', /^matchbook: absent.yaml: .*no such file/],
  ['audit --ignore stray', /The rules are stray-endpoint/],
  ['audit -n Shop', /A namespace has/],
  ['pods-of service/web', /expects deployment\/NAME/],
])('"%s" exits with 2', (line, message) => {
  const { status, stdout, stderr } = matchbook(line);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(message);
});

test('pods-of gives the reason for each Pod, and points to the right namespace', () => {
  const twin = running('twin', { app: 'web' }, 'old')[2];
  const input = JSON.stringify(asList([...SCENES['replica-set-gone'].objects, twin]));
  const { status, stdout, stderr } = matchbook('pods-of deployment/web', { input });
  expect(status).toBe(0);
  expect(stdout.trim().split('\n').slice(1)).toEqual([
    expect.stringMatching(
      /^web-abc-x +Running +The Deployment controls this Pod's ReplicaSet, web-abc/,
    ),
    expect.stringMatching(
      /^web-old-x +Running +This Pod's ReplicaSet, web-old, is not in the dump/,
    ),
  ]);
  expect(stderr).toContain('1 other Pod matches');
  expect(matchbook('pods-of deploy/web -n shop', { input }).stderr).toContain('`-n default`');
});

test('--exclude passes over a name at any depth, and a path', () => {
  const broken = 'apiVersion: v1\nkind: Service\nmetadata: {';
  const files = {
    'app/web.yaml': manifestsOf('stray'),
    'app/testdata/one.yaml': broken,
    'old/two.yaml': broken,
    'app/old/three.yaml': broken,
    'app/four.bad.yaml': broken,
  };
  const line = 'audit --format json --exclude testdata/ --exclude ./old --exclude *.bad.yaml .';
  const report = JSON.parse(matchbook(line, { files }).stdout);
  expect(report.broken.map(({ file }) => file)).toEqual(['app/old/three.yaml']);
  expect(report.findings).toMatchObject([{ rule: 'stray-endpoint' }]);
});
