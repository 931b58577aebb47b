import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, renameSync } from 'node:fs';
import { rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { listFiles } from '../src/course/files/list-files.ts';
import { addOfflineSupport } from '../src/publish/offline/add-offline-support.ts';
import { benchIn, editAndFilter, openLab, solveIncident } from './support/lab.ts';
import { localServer } from './support/local-server.ts';
import { openDeck } from './support/slides.ts';
import { expect, PAGES, PHONE, test as siteTest, wake } from './support/test.ts';

const POLICY_FILE = 'content-security-policy.txt';

/** A host that a test can take off the network, or give another release. */
const test = siteTest.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads the fixtures from this pattern
  host: async ({}, use) => {
    const scratch = mkdtempSync(join(tmpdir(), 'matchbook-'));
    const host = { scratch, folder: 'dist', base: '/', isUp: true, stalls: () => false };
    const server = await localServer((request, response) => {
      if (!host.isUp) return request.socket.destroy();
      if (host.stalls(request.url)) return undefined;
      if (!request.url.startsWith(host.base)) return response.writeHead(404).end();
      const policy = readFileSync(join(host.folder, POLICY_FILE), 'utf8').trim();
      response.setHeader('content-security-policy', policy).setHeader('cache-control', 'no-store');
      if (host.allowsScope) response.setHeader('service-worker-allowed', host.base.slice(0, -1));
      request.url = request.url.slice(host.base.length - 1);
      return sirv(host.folder, { dev: true })(request, response);
    });
    await use(Object.assign(host, { origin: server.origin }));
    server.close();
    rmSync(scratch, { recursive: true });
  },
  baseURL: ({ host }, use) => use(host.origin),
});

const control = (page) => page.locator('.keep-offline');
const action = (page, name) => control(page).locator(`[data-action="${name}"]`);
const saying = (page, state) => control(page).locator(`p[data-when="${state}"]`);
const lookForUpdate = (page) => page.evaluate(() => dispatchEvent(new Event('online')));
const releaseOf = (page) => page.locator('meta[name="matchbook-release"]').getAttribute('content');
const traces = (page) =>
  page.evaluate(async () => ({
    workers: (await navigator.serviceWorker.getRegistrations()).length,
    caches: (await caches.keys()).length,
  }));

async function keep(page) {
  await action(page, 'keep').click();
  await expect(saying(page, 'kept')).toBeVisible();
}

/** The same site with another word in a title, and with its workers under new names. */
async function nextRelease(host) {
  const folder = join(host.scratch, 'next');
  cpSync(host.folder, folder, { recursive: true });
  const workers = listFiles(join(folder, '_astro')).filter((name) => name.startsWith('worker-'));
  for (const name of workers) {
    renameSync(join(folder, '_astro', name), join(folder, '_astro', `next-${name}`));
  }
  for (const path of listFiles(folder).filter((one) => /\.(html|js)$/.test(one))) {
    const text = readFileSync(join(folder, path), 'utf8');
    const next = text
      .replaceAll(new RegExp(workers.join('|'), 'g'), 'next-$&')
      .replace('<title>', '<title>Next ');
    writeFileSync(join(folder, path), next);
  }
  await addOfflineSupport(folder);
  return folder;
}

async function useLazyEngines(page, root) {
  await page.goto(`${root}en/dns/`);
  const resolver = await wake(page.locator('.resolver'));
  await resolver.getByLabel('The node has a search domain').check();
  await expect(resolver.locator('.waterfall-total')).toContainText('10 queries');

  await page.goto(`${root}en/terraform/index.html?from=mail`);
  const plan = await wake(page.locator('.plan'));
  await plan.getByRole('button', { name: 'Write the moved blocks' }).click();
  await expect(plan.locator('.plan-totals')).toHaveText('0 to add, 0 to change, 0 to destroy.');
  await editAndFilter(await benchIn(page.locator('#lab-terraform-count')));

  await page.goto(`${root}en/incidents/#incident-alpine`);
  const challenge = page.locator('#incident-alpine');
  await solveIncident(challenge, await benchIn(challenge));
}

async function keepUseAndRemove(page, host) {
  const errors = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.goto(`${host.base}en/glossary/`);
  await expect(control(page)).toBeVisible();
  expect(await traces(page)).toEqual({ workers: 0, caches: 0 });
  await keep(page);

  host.isUp = false;
  for (const path of PAGES) {
    const isKept = (address) => fetch(address).then(({ ok }) => ok);
    expect(await page.evaluate(isKept, `${host.base}en/${path}`), path).toBe(true);
  }
  await openDeck(page, `${host.base}en/slides/dns/?presenter=1#asking`);
  await useLazyEngines(page, host.base);
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('dialog').getByPlaceholder('Search').fill('finalizer');
  await expect(page.getByRole('dialog')).toContainText('Finalizer');

  for (const [asked, shown] of [
    ['en/dns?from=mail#search', 'en/dns/?from=mail#search'],
    ['en', 'en/'],
    ['ja', 'en/'],
    ['ja/dns', 'en/dns/'],
    ['ja/glossary/', 'en/glossary/'],
  ]) {
    await page.goto(host.base + asked);
    await expect(page).toHaveURL(host.base + shown);
  }
  expect(errors).toEqual([]);

  await control(page).getByRole('button', { name: 'Remove the offline copy' }).click();
  await expect(control(page).getByRole('button', { name: 'Keep offline' })).toBeVisible();
  expect(await traces(page)).toEqual({ workers: 0, caches: 0 });
}

test('pages, labs and search work offline once chosen, and not after', async ({ page, host }) => {
  await keepUseAndRemove(page, host);
  await expect(page.reload()).rejects.toThrow('net::');
});

test('the same holds under a sub-path @release', async ({ page, host }) => {
  test.setTimeout(600_000);
  Object.assign(host, { folder: join(host.scratch, 'site'), base: '/training/k8s/' });
  const args = ['src/cli/main.ts', 'build', '--out', host.folder, '--base', host.base];
  const run = spawnSync(process.execPath, args);
  expect(run.status, run.stderr.toString()).toBe(0);
  await keepUseAndRemove(page, host);

  Object.assign(host, { isUp: true, allowsScope: true });
  await keep(page);
  host.isUp = false;
  await page.goto('/training/k8s');
  await expect(page).toHaveURL('/training/k8s/en/');
  await expect(saying(page, 'kept')).toBeVisible();
});

test('an update reloads only the tab that takes it, and the others go on working', async ({
  page,
  host,
  context,
}) => {
  const lab = await openLab(page, 'membership', 'replicaset-stray');
  await keep(page);
  const old = await releaseOf(page);
  const audit = await context.newPage();
  await audit.goto('en/audit/');
  await audit.getByRole('button', { name: 'Load a sample' }).click();
  await expect(audit.locator('.audit-finding')).toHaveCount(5);

  host.folder = await nextRelease(host);
  const other = await context.newPage();
  await other.goto('en/');
  await expect(control(other)).toBeVisible();
  await lookForUpdate(other);
  await expect(saying(page, 'waiting')).toBeVisible();
  await other.reload();
  await expect(saying(other, 'waiting')).toBeVisible();
  expect(await releaseOf(other)).toBe(old);

  host.isUp = false;
  await other.getByRole('button', { name: 'Reload with the new release' }).click();
  await expect(other).toHaveTitle(/^Next /);
  await expect(saying(audit, 'outdated')).toBeVisible();
  await expect(control(audit).getByText('Reloading clears the audit report')).toBeVisible();
  await expect(audit.locator('.audit-finding')).toHaveCount(5);
  await audit.close();

  // Only the old release has the worker that this page now asks for.
  await expect(saying(page, 'outdated')).toBeVisible();
  await lab.press('Run');
  await expect(lab.pods).toHaveCount(2);
  expect(await releaseOf(page)).toBe(old);

  await action(page, 'update').click();
  await expect(page).toHaveTitle(/^Next /);
  await wake(lab.root);
  await expect(lab.pods).toHaveCount(2);
  await expect(async () => {
    await lookForUpdate(page);
    expect(await traces(page)).toEqual({ workers: 1, caches: 1 });
  }).toPass();
});

test('a second language can be kept while an update is waiting', async ({ page, host }) => {
  await page.goto('en/glossary/');
  await keep(page);
  const old = await releaseOf(page);
  host.folder = await nextRelease(host);
  await lookForUpdate(page);
  await expect(saying(page, 'waiting')).toBeVisible();

  const japanese = await page.context().newPage();
  await japanese.goto('ja/glossary/');
  await keep(japanese);
  expect(await releaseOf(page)).toBe(old);

  host.isUp = false;
  for (const address of ['ja/dns/', 'en/dns/']) {
    await japanese.goto(address);
    await expect(japanese).toHaveURL(address);
    await expect(japanese).toHaveTitle(/^Next /);
  }
});

test('a download can be cancelled from the home page, and leaves nothing', async ({
  page,
  host,
}) => {
  async function startAndCancel(locale) {
    host.stalls = (path) => path === `/${locale}/dns/`;
    await page.goto(`${locale}/`);
    await action(page, 'keep').click();
    await expect(control(page).getByRole('progressbar')).toHaveAttribute('value', /^9\d$/);
    await action(page, 'cancel').click();
    await expect(action(page, 'keep')).toBeVisible();
    await expect(saying(page, 'failed')).toBeHidden();
    host.stalls = () => false;
  }

  await page.setViewportSize(PHONE);
  await startAndCancel('en');
  expect(await traces(page)).toEqual({ workers: 0, caches: 0 });

  await keep(page);
  await startAndCancel('ja');
  const isStored = (address) => page.evaluate((one) => caches.match(one).then(Boolean), address);
  expect([await isStored('/en/stack/'), await isStored('/ja/stack/')]).toEqual([true, false]);
});

test('Cancel also works before the first file is asked for', async ({ page, host }) => {
  const { promise: cancelled, resolve } = Promise.withResolvers();
  await page.route('**/sw.js', (route) => cancelled.then(() => route.continue()));
  await page.goto('en/');
  await action(page, 'keep').click();
  await action(page, 'cancel').click();
  await expect(action(page, 'keep')).toBeVisible();

  // A download could never end.
  host.stalls = (path) => path === '/en/dns/';
  await Promise.all([page.context().waitForEvent('serviceworker'), resolve()]);
  await expect.poll(() => traces(page)).toEqual({ workers: 0, caches: 0 });
});

test('a half-uploaded release is not taken, and a whole one is once the tab closes @release', async ({
  page,
  host,
}) => {
  await page.goto('en/glossary/');
  await keep(page);
  host.folder = await nextRelease(host);
  const late = join(host.folder, 'en/dns/index.html');
  renameSync(late, `${late}.part`);
  cpSync('dist/en/dns/index.html', late);

  const install = () =>
    page.evaluate(async () => {
      const registration = await (await navigator.serviceWorker.ready).update();
      const worker = registration.installing ?? registration.waiting;
      while (worker.state === 'installing') {
        await new Promise((resolve) => worker.addEventListener('statechange', resolve));
      }
      return worker.state;
    });
  expect(await install()).toBe('redundant');
  expect(await traces(page)).toEqual({ workers: 1, caches: 1 });
  await expect(control(page).getByRole('button', { name: 'Reload' })).toBeHidden();

  renameSync(`${late}.part`, late);
  expect(await install()).toBe('installed');
  const workers = page.context().serviceWorkers();
  await page.goto('about:blank');
  await expect
    .poll(() => workers.at(-1).evaluate(() => self.serviceWorker.state))
    .toBe('activated');
  host.isUp = false;
  await page.goto('en/dns/');
  await expect(page).toHaveTitle(/^Next /);
});

test('a failed download says so, leaves nothing, and can be tried again @release', async ({
  page,
  host,
}) => {
  host.folder = join(host.scratch, 'site');
  cpSync('dist', host.folder, { recursive: true });
  rmSync(join(host.folder, 'en/dns/index.html'));

  await page.goto('en/glossary/');
  await control(page).getByRole('button', { name: 'Keep offline' }).click();
  await expect(control(page)).toContainText('could not be saved', { useInnerText: true });
  expect(await traces(page)).toEqual({ workers: 0, caches: 0 });

  host.folder = 'dist';
  await keep(page);
});
