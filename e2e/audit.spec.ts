import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { asManifests, deployment } from '../src/audit/testing/objects.ts';
import { SCENES, SECRET, withSecrets } from '../src/audit/testing/scenes.ts';
import { decodeShare } from '../src/course/work/share-link.ts';
import { benchIn } from './support/lab.ts';
import { expect, test, wake } from './support/test.ts';

const STRAY = asManifests(withSecrets(SCENES.stray.objects));

async function openAudit(page) {
  await page.goto('en/audit/');
  const root = await wake(page.locator('.audit'));
  const press = (name) => root.getByRole('button', { name, exact: true }).click();
  const field = root.getByLabel('Paste a dump');
  await expect(field).toBeEnabled();
  return {
    root,
    press,
    findings: root.locator('.audit-finding'),
    async paste(text) {
      await field.fill(text);
      await press('Audit this text');
    },
    choose: (name, buffer) =>
      root
        .locator('input[type=file][multiple]')
        .setInputFiles({ name, mimeType: 'text/plain', buffer }),
  };
}

test('the sample is audited and drawn, and answers any selector', async ({ page }) => {
  const { root, press, findings } = await openAudit(page);
  await press('Load a sample');
  await expect(findings).toHaveCount(5);
  const stray = root.locator('[data-rule="stray-endpoint"]');
  await expect(stray.locator('[data-name="debug"]')).toContainText('no owner');
  await expect(stray.locator('[data-joint="ready"]')).toHaveCount(4);

  const query = root.locator('.audit-query');
  await query.getByRole('textbox').fill('app=shop,!role');
  await expect(query.getByRole('status')).toContainText('Selects 3 of 5 Pods');
  await query.getByRole('textbox').fill('app in shop');
  await expect(query.getByRole('status')).toContainText('At character 8');
  expect((await new AxeBuilder({ page }).include('.audit').analyze()).violations).toEqual([]);
});

test('a dropped folder is audited as the command would @release', async ({ page }, testInfo) => {
  const files = {
    'base/kustomization.yaml': 'resources: [app.yaml]',
    'base/app.yaml': STRAY,
    'prod/kustomization.yaml': 'resources: [../base]',
    'staging/kustomization.yaml': 'resources: [../base]',
    'broken.yaml': `apiVersion: v1\nkind: Secret\ndata:\n  a: ${SECRET}\n b: 2\n`,
    'map.yaml': 'apiVersion: v1\nkind: ConfigMap\nmetadata: { name: a }\n',
    'values.yaml': 'replicas: 2\n',
  };
  for (const [name, text] of Object.entries(files)) {
    const path = testInfo.outputPath('shop', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  const { root, findings } = await openAudit(page);
  await root.locator('.audit-input').scrollIntoViewIfNeeded();
  const { x, y } = await root.locator('.audit-input').boundingBox();
  // Only the browser itself can make a drop that holds a folder.
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [testInfo.outputPath('shop')], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await browser.send('Input.dispatchDragEvent', { type, data, x: x + 20, y: y + 20 });
  }

  await expect(findings).toHaveCount(1);
  await expect(findings).toContainText('shop/base/app.yaml');
  await expect(findings).toContainText('Found in shop/prod and shop/staging.');
  await expect(root).toContainText('shop/broken.yaml:5: This is not valid YAML');
  await expect(root).toContainText("shop/values.yaml: Skipped: this file holds a chart's values");
  await expect(root).toContainText(/Seen but not checked: .*ConfigMap/);
  await expect(root).not.toContainText(SECRET);
});

test('nothing is sent or stored, and no secret reaches the report or a link', async ({
  page,
  context,
}) => {
  const stored = async () => ({
    ...(await context.storageState({ indexedDB: true })),
    inPage: await page.evaluate(async () => [
      location.href,
      history.state,
      { ...sessionStorage },
      await caches.keys(),
    ]),
  });
  const { root, paste, findings } = await openAudit(page);
  const before = await stored();
  const requests = [];
  context.on('request', (request) => requests.push(`${request.method()} ${request.url()}`));
  page.on('websocket', (socket) => requests.push(socket.url()));

  await paste(STRAY);
  await expect(findings).toHaveCount(1);
  await root.locator('.audit-query').getByRole('textbox').fill('app=web');
  await expect(root.locator('.audit-query [data-name="debug"]')).toBeVisible();

  // All that may be asked for is the site's own code and fonts, by their plain names.
  expect(requests.join()).toMatch(/worker/);
  const ownFile = /^GET http:\/\/127\.0\.0\.1:\d+\/_astro\/[\w.-]+\.(js|css|woff2)$/;
  expect(requests.filter((request) => !ownFile.test(request))).toEqual([]);
  expect(await stored()).toEqual(before);

  const link = await root.getByRole('link', { name: 'playground' }).getAttribute('href');
  const shared = JSON.stringify(await decodeShare(link.slice(link.indexOf('#'))));
  expect(shared).toContain('name: debug');
  expect(shared + (await root.locator('.audit-report').innerHTML())).not.toContain(SECRET);

  await page.reload();
  await expect(root.getByLabel('Paste a dump')).toHaveValue('');
  await expect(findings).toHaveCount(0);
});

test('a dropped file opens in the playground, where the fix works @release', async ({
  page,
  context,
}) => {
  const { root } = await openAudit(page);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'web.yaml'));
    return transfer;
  }, STRAY);
  await root.locator('.audit-input').dispatchEvent('drop', { dataTransfer });
  await expect(root.locator('.audit-tags')).toContainText(/web\.yaml:\d+/);

  const opened = context.waitForEvent('page');
  await root.getByRole('link', { name: 'playground' }).click();
  const lab = await benchIn((await opened).locator('.playground'));
  await expect(lab.row('Pod', 'debug')).toBeVisible();
  await lab.press('+10 s');
  await expect(lab.row('Service', 'web')).toContainText('2 ready endpoints');
  await lab.type('kubectl label pod debug app=debug --overwrite');
  await expect(lab.row('Service', 'web')).toContainText('1 ready endpoint');
});

test('a placement finding opens on two nodes, and says what to look at @release', async ({
  page,
  context,
}) => {
  const { root, paste } = await openAudit(page);
  await paste(asManifests(SCENES['anti-affinity'].objects));
  const opened = context.waitForEvent('page');
  await root.getByRole('link', { name: 'playground' }).click();
  const playground = (await opened).locator('.playground');
  await expect(playground).toContainText('# Look at NODE below');
  await expect(playground.getByRole('combobox', { name: /^Nodes/i })).toHaveValue('2');
  await expect(playground.locator('[data-rule="placement-selects-nothing"]')).toContainText(
    'The closest match is Deployment web',
  );
});

test('a table is refused; a UTF-16 file is read, and its findings come in pages @release', async ({
  page,
}) => {
  const { root, paste, choose, press, findings } = await openAudit(page);
  await paste('NAME    READY   STATUS\nweb-1   1/1     Running\n');
  await expect(root.getByRole('alert')).toContainText('-o json');

  const twins = Array.from({ length: 25 }, (_, index) => deployment(`d${index}`, { app: 'web' }));
  await choose('twins.txt', Buffer.from(`\ufeff${asManifests(twins)}`, 'utf16le'));
  await expect(findings).toHaveCount(20);
  await press('Show more findings');
  await expect(findings).toHaveCount(25);
  await press('Clear');
  await expect.poll(() => page.workers().length).toBe(0);
});

test('a long paste can be audited twice, and nothing of it is stored', async ({
  page,
  context,
}) => {
  const { root, press, findings } = await openAudit(page);
  const before = await context.storageState({ indexedDB: true });
  await root.getByLabel('Paste a dump').evaluate(
    (field, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text', text);
      field.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
    },
    `${'# filler\n'.repeat(30_000)}${STRAY}`,
  );
  await expect(findings).toHaveCount(1);
  await expect(root).toContainText('too long to show');
  const query = root.locator('.audit-query').getByRole('textbox');
  await query.fill('app=web');

  const [first] = page.workers();
  await Promise.all([first.waitForEvent('close'), press('Audit this text')]);
  await expect(root).toHaveAttribute('data-stage', 'done');
  await expect(findings).toHaveCount(1);
  await expect(query).toHaveValue('app=web');
  expect(await context.storageState({ indexedDB: true })).toEqual(before);

  await press('Clear');
  await expect(root).not.toContainText('too long to show');
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a refusal leaves the last report, and the sample leaves the reader's text", async ({
  page,
}) => {
  const { root, paste, choose, press, findings } = await openAudit(page);
  await choose('web.yaml', Buffer.from(STRAY));
  await expect(findings).toHaveCount(1);
  await press('Audit this text');
  await expect(root.getByRole('alert')).toBeVisible();
  await expect(root).toContainText('The report below is from the previous audit.');
  await root.locator('.audit-query').getByRole('textbox').fill('app=web');
  await expect(root.locator('.audit-query [data-name="debug"]')).toBeVisible();

  await paste(STRAY);
  await press('Load a sample');
  await expect(findings).toHaveCount(5);
  await expect(root).not.toContainText('previous audit');
  await expect(root.getByLabel('Paste a dump')).toHaveValue(STRAY);
});

test('a long audit shows its progress, and can be cancelled', async ({ page }) => {
  const { root, paste, press, findings } = await openAudit(page);
  await paste(STRAY);
  await expect(findings).toHaveCount(1);
  // One file, dropped many times over: gigabytes to read, and hardly any memory.
  await root.locator('.audit-input').evaluate((target) => {
    const file = new File(['kind: ConfigMap\n', '# filler\n'.repeat(500_000)], 'long.yaml');
    const dataTransfer = new DataTransfer();
    for (let count = 0; count < 2000; count += 1) dataTransfer.items.add(file);
    target.dispatchEvent(new DragEvent('drop', { dataTransfer }));
  });
  const progress = root.getByRole('progressbar', { name: 'Reading' });
  await expect.poll(() => progress.evaluate(({ value }) => value)).toBeGreaterThan(0);
  await press('Cancel');
  await expect(root.locator('.audit-status')).toContainText('Cancelled');
  // The one that is left holds the report on screen.
  await expect.poll(() => page.workers().length).toBe(1);
  await expect(findings).toHaveCount(1);

  await press('Load a sample');
  await expect(findings).toHaveCount(5);
});

test('a plan that real Terraform made gets its moved blocks, and none of its values', async ({
  page,
}) => {
  const { commands } = JSON.parse(
    readFileSync('conformance/recordings/cases/terraform-plan-audit.json', 'utf8'),
  );
  const plan = commands.find(({ run }) => run.includes('show -json')).stdout;
  const { root, choose, findings } = await openAudit(page);
  await choose('plan.json', Buffer.from(plan));
  await expect(findings.first()).toContainText('moved {');
  expect(plan).toContain('keep-secret');
  expect(await root.innerHTML()).not.toContain('keep-secret');
});
