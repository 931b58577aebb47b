// Markup in what arrives from someone else. access.spec.ts types it into every field.

import { asManifests, live, pod, running, service } from '../src/audit/testing/objects.ts';
import { EMPTY_PROGRESS } from '../src/course/progress/progress.ts';
import { encodeShare } from '../src/course/work/share-link.ts';
import { openPlayground } from './support/lab.ts';
import { expect, test, wake } from './support/test.ts';

const MARKUP = '<img src=x>';

async function expectAsText(locator) {
  await expect(locator).toContainText(MARKUP);
  await expect(locator.page().locator('img[src=x]')).toHaveCount(0);
}

function choose(root, name, text) {
  const file = { name, mimeType: 'text/plain', buffer: Buffer.from(text) };
  return root.locator('input[type=file]').first().setInputFiles(file);
}

test("a link's files, commands and errors are text, and constructor is a label", async ({
  page,
}) => {
  const fragment = await encodeShare('empty-cluster', {
    actions: [
      { type: 'write', file: '__proto__', text: MARKUP },
      { type: 'run', line: 'kubectl run constructor --image=a -l constructor=toString' },
      { type: 'run', line: `kubectl label pod constructor '${MARKUP}=a'` },
      { type: 'run', line: 'cat __proto__' },
    ],
  });
  const lab = await openPlayground(page, fragment);
  await expectAsText(lab.lastOutput);
  await expectAsText(lab.commands.nth(1).locator('.output'));
  await expect(lab.row('Pod', 'constructor')).toContainText('constructor=toString');

  await lab.button('__proto__').click();
  await expect(lab.root.getByRole('textbox', { name: '__proto__' })).toHaveValue(MARKUP);
  await expect(page.locator('img[src=x]')).toHaveCount(0);
});

test("a dump's names, labels and file name are text, in a finding and a refusal", async ({
  page,
}) => {
  const labels = { constructor: 'web', ['__proto__']: MARKUP };
  const objects = [
    ...running('web', { constructor: 'web' }),
    live(service(MARKUP, { constructor: 'web' })),
    live(pod(MARKUP, labels)),
  ];
  await page.goto('en/audit/');
  const root = await wake(page.locator('.audit'));
  await expect(root.getByLabel('Paste a dump')).toBeEnabled();

  await choose(root, `${MARKUP}.yaml`, asManifests(objects));
  const finding = root.locator('[data-rule="stray-endpoint"]');
  await expectAsText(finding.locator('.audit-picture'));
  await expect(finding).toContainText(`__proto__=${MARKUP}`);
  await expect(finding).toContainText(`${MARKUP}.yaml`);

  await choose(root, `${MARKUP}.yaml`, 'kind: [');
  await expectAsText(root.getByRole('alert'));
});

test("an imported record's name, notes and commands are text @release", async ({ page }) => {
  const entry = (value) => ({ value, at: '2027-01-02T12:00:00.000Z' });
  const record = {
    ...EMPTY_PROGRESS,
    notes: { 'progress/name': entry(MARKUP), ['__proto__']: entry(MARKUP) },
    labs: { 'empty-cluster': entry({ actions: [{ type: 'run', line: `echo '${MARKUP}'` }] }) },
  };
  await page.goto('en/progress/');
  await wake(page.locator('.progress-overview'));
  await choose(page, 'a.json', JSON.stringify(record));
  await expect(page.getByLabel('Your name')).toHaveValue(MARKUP);
  await expect(page.locator('img[src=x]')).toHaveCount(0);

  await expectAsText((await openPlayground(page)).lastOutput);
});

test('a key of for_each is text in the plan lab @release', async ({ page }) => {
  await page.goto('en/terraform/');
  const lab = await wake(page.locator('.plan'));
  const keys = `toset(["${MARKUP}", "__proto__", "constructor"])`;
  await lab
    .getByRole('textbox', { name: 'main.tf' })
    .fill(`resource "terraform_data" "disk" { for_each = ${keys} }`);
  const planned = lab.locator('[data-side="after"] b');
  await expect(planned).toHaveText([`["${MARKUP}"]`, '["__proto__"]', '["constructor"]']);
  await expectAsText(planned.first());
});
