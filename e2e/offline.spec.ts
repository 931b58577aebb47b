import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, renameSync } from 'node:fs';
import { rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { listFiles } from '../src/course/files/list-files.ts';
import { addOfflineSupport } from '../src/publish/offline/add-offline-support.ts';
import { openLab } from './support/lab.ts';
import { localServer } from './support/local-server.ts';
import { expect, PAGES, test as siteTest, wake } from './support/test.ts';

const POLICY_FILE = 'content-security-policy.txt';

/** A host that a test can take off the network, or give another release. */
const test = siteTest.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads the fixtures from this pattern
  host: async ({}, use) => {
    const scratch = mkdtempSync(join(tmpdir(), 'matchbook-'));
    const host = { scratch, folder: 'dist', base: '/', isUp: true };
    const server = await localServer((request, response) => {
      if (!host.isUp) return request.socket.destroy();
      if (!request.url.startsWith(host.base)) return response.writeHead(404).end();
      const policy = readFileSync(join(host.folder, POLICY_FILE), 'utf8').trim();
      response.setHeader('content-security-policy', policy).setHeader('cache-control', 'no-store');
      request.url = request.url.slice(host.base.length - 1);
      return sirv(host.folder, { dev: true })(request, response);
    });
    await use(Object.assign(host, { origin: server.origin }));
    server.close();
    rmSync(scratch, { recursive: true });
  },
  baseURL: ({ host }, use) => use(host.origin),
});

const control = (page) => page.getByRole('group', { name: 'Offline reading' });
const releaseOf = (page) => page.locator('meta[name="matchbook-release"]').getAttribute('content');
const traces = (page) =>
  page.evaluate(async () => ({
    workers: (await navigator.serviceWorker.getRegistrations()).length,
    caches: (await caches.keys()).length,
  }));

async function keep(page) {
  await control(page).getByRole('button', { name: 'Keep offline' }).click();
  await expect(control(page)).toContainText('Kept in this browser', { useInnerText: true });
}

/** The same site with another word in a title, and with the engine's worker under a new name. */
async function nextRelease(host) {
  const folder = join(host.scratch, 'next');
  cpSync(host.folder, folder, { recursive: true });
  const worker = listFiles(join(folder, '_astro')).find((name) => name.startsWith('worker-'));
  renameSync(join(folder, '_astro', worker), join(folder, '_astro/worker-next.js'));
  for (const path of listFiles(folder).filter((one) => /\.(html|js)$/.test(one))) {
    const text = readFileSync(join(folder, path), 'utf8');
    const next = text.replaceAll(worker, 'worker-next.js').replace('<title>', '<title>Next ');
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
  await useLazyEngines(page, host.base);
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('dialog').getByPlaceholder('Search').fill('finalizer');
  await expect(page.getByRole('dialog')).toContainText('Which Pods belong to this Deployment?');

  await page.goto(`${host.base}ja/glossary/`);
  await expect(page).toHaveURL(`${host.base}en/glossary/`);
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
});

test('open tabs keep the old release whole, until the reader takes the new @release', async ({
  page,
  host,
}) => {
  const lab = await openLab(page, 'membership', 'replicaset-stray');
  await keep(page);
  const old = await releaseOf(page);

  host.folder = await nextRelease(host);
  const other = await page.context().newPage();
  await other.goto('en/glossary/');
  await other.evaluate(() => dispatchEvent(new Event('online')));
  const update = control(page).getByRole('button', { name: 'Reload with the new release' });
  await expect(update).toBeVisible();
  await other.reload();
  await expect(control(other)).toContainText('A new release is ready', { useInnerText: true });
  expect(await releaseOf(other)).toBe(old);

  // The host no longer has the worker that this page now asks for.
  await lab.press('Run');
  await expect(lab.pods).toHaveCount(2);

  host.isUp = false;
  await update.click();
  for (const tab of [page, other]) await expect(tab).toHaveTitle(/^Next /);
  await wake(lab.root);
  await expect(lab.pods).toHaveCount(2);
  expect(await traces(page)).toEqual({ workers: 1, caches: 1 });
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
