import { benchIn, openLab, openPlayground, shareLinkOf } from './support/lab.ts';
import { expect, test } from './support/test.ts';

const openStrayLab = (page) => openLab(page, 'membership', 'replicaset-stray');

test('typing a guided command advances the guide; undo and reset take it back', async ({
  page,
}) => {
  const lab = await openStrayLab(page);
  await lab.type('kubectl  apply -f replicaset.yaml');
  await expect(lab.root.locator('.guide-action')).toContainText('kubectl get pods');

  await lab.type('kubectl scale rs web --replicas=4');
  await expect(lab.pods).toHaveCount(4);
  await lab.press('Undo');
  await expect(lab.pods).toHaveCount(2);
  await lab.press('Reset');
  await expect(lab.pods).toHaveCount(0);
  await expect(lab.commands).toHaveCount(0);
});

test('work survives a reload, and a link opens it for someone else', async ({ page, browser }) => {
  const lab = await openStrayLab(page);
  await lab.type('kubectl apply -f replicaset.yaml');
  const names = await lab.pods.locator('.card-name').allTextContents();
  expect(names).toHaveLength(2);
  const link = await shareLinkOf(lab);

  const resumed = await openStrayLab(page);
  await expect(resumed.pods.locator('.card-name')).toHaveText(names);

  const other = await browser.newPage();
  await other.goto(link);
  await expect(other.locator('#lab-replicaset-stray')).toBeInViewport();
  const shared = await benchIn(other.locator('#lab-replicaset-stray'));
  await expect(shared.pods.locator('.card-name')).toHaveText(names);
  await other.close();
});

test('the prompt has history and completion, and does not trap the keyboard', async ({ page }) => {
  const lab = await openPlayground(page);
  await lab.type('kubectl apply -f pod.yaml');
  await lab.prompt.fill('kubectl get pod st');
  await lab.prompt.press('Tab');
  await expect(lab.prompt).toHaveValue('kubectl get pod stray ');

  await lab.prompt.press('ArrowUp');
  await expect(lab.prompt).toHaveValue('kubectl apply -f pod.yaml');
  await lab.prompt.press('ArrowDown');
  await expect(lab.prompt).toHaveValue('kubectl get pod stray ');

  await lab.prompt.fill('zzz');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await expect(lab.prompt).not.toBeFocused();
});

test('the Enter that ends an IME composition does not submit', async ({ page }) => {
  const lab = await openPlayground(page);
  await lab.prompt.fill('echo ');
  const ime = await page.context().newCDPSession(page);
  await ime.send('Input.imeSetComposition', { text: 'にほん', selectionStart: 3, selectionEnd: 3 });
  await ime.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter' });
  await ime.send('Input.insertText', { text: '日本' });
  // Safari's order: the composition has ended, and only the key code tells.
  await lab.prompt.dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  await expect(lab.prompt).toHaveValue('echo 日本');

  await lab.prompt.press('Enter');
  await expect(lab.lastOutput).toHaveText('日本');
  await expect(lab.commands).toHaveCount(1);
});

test('bad input gets a message, changes nothing and keeps what was typed', async ({ page }) => {
  const lab = await openPlayground(page);
  await lab.type('kubectl apply -f web.yaml');
  const mistakes = [
    ["kubectl delete pods -l 'app in web'", "found 'web' expected: '('"],
    ['kubectl delete pods --al', 'unknown flag: --al'],
    ['kubectl delete pods -l app=web)', 'syntax error'],
    ['kubectl scale deployment web --replicas=1000000', 'at most 1000 Pods'],
    ['helm install web', 'helm is not modelled'],
  ];
  for (const [line, message] of mistakes) {
    await lab.type(line);
    await expect(lab.lastOutput).toContainText(message);
    await expect(lab.prompt).toHaveValue(line);
    await expect(lab.pods).toHaveCount(2);
    await expect(lab.row('Deployment', 'web')).toContainText('has 2, wants 2');
  }
});

test('markup in a command, a name or an error stays text @release', async ({ page }) => {
  const lab = await openPlayground(page);
  const markup = '<img src=x onerror=alert(1)>';
  await lab.type(`echo '${markup}' > '${markup}.yaml'; kubectl get '${markup}'`);
  await expect(lab.lastOutput).toContainText('<img');
  await expect(lab.button(`${markup}.yaml`)).toBeVisible();
  await expect(lab.root.locator('img')).toHaveCount(0);
});

test('a manifest shows its error in place, and an edit takes effect @release', async ({ page }) => {
  const lab = await openStrayLab(page);
  await lab.button('replicaset.yaml').click();
  const editor = lab.root.getByRole('textbox', { name: 'replicaset.yaml' });
  const original = await editor.inputValue();

  await editor.fill(original.replace('replicas: 2', 'replica: 3'));
  await expect(lab.root.locator('.editor-problems')).toContainText('unknown field "spec.replica"');
  await expect(lab.root.locator('[data-problem]')).toHaveText('replica: 3');

  await editor.fill(original.replace('replicas: 2', 'replicas: 3'));
  await expect(lab.root.locator('[data-problem]')).toHaveCount(0);
  await lab.press('kubectl apply -f replicaset.yaml');
  await expect(lab.pods).toHaveCount(3);

  await lab.press('Reset');
  await lab.button('replicaset.yaml').click();
  await expect(editor).toHaveValue(original);
});

test('an alias bomb is refused, and the file keeps its text @release', async ({ page }) => {
  const levels = Array.from({ length: 12 }, (_, level) => {
    const members = Array(9).fill(level === 0 ? 'x' : `*a${level - 1}`);
    return `a${level}: &a${level} [${members.join(', ')}]`;
  });
  const lab = await openPlayground(page);
  await lab.press('+ File');
  const editor = lab.root.getByRole('textbox', { name: 'new-1.yaml' });
  await editor.fill(levels.join('\n'));
  await lab.press('kubectl apply -f new-1.yaml');
  await expect(lab.lastOutput).toContainText(/alias/i);
  await lab.button('new-1.yaml').click();
  await expect(editor).toHaveValue(levels.join('\n'));
});

test('a command that never answers is stopped and undone', async ({ page }) => {
  await page.clock.install();
  const lab = await openPlayground(page);
  await lab.type('kubectl apply -f pod.yaml');

  const [worker] = page.workers();
  await worker.evaluate(() => (self.postMessage = () => undefined));
  await lab.prompt.fill('kubectl delete pod stray');
  await lab.prompt.press('Enter');
  await expect(lab.root).toHaveAttribute('data-busy', 'true');
  await page.clock.fastForward('01:00');
  await expect(lab.root.getByRole('alert')).toContainText('stopped and undone');
  await expect(lab.prompt).toHaveValue('kubectl delete pod stray');

  await lab.type('kubectl get pods -o name');
  await expect(lab.lastOutput).toHaveText('pod/stray');
});

test('the simulator loads on first touch, and can be tried again if it fails to @release', async ({
  page,
}) => {
  await page.context().route('**/worker-*.js', (route) => route.abort());
  const lab = await openStrayLab(page);
  expect(page.workers()).toEqual([]);

  await lab.button('Run').click();
  await expect(lab.root.getByRole('alert')).toContainText('did not load');
  await page.context().unrouteAll();
  await lab.press('Run');
  await expect(lab.pods).toHaveCount(2);
});
