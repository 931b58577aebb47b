import type { Locator, Page } from 'playwright-core';

export const SLOWDOWN = 4;

/** What a reader types in the membership chapter. It leaves the cluster as it found it. */
const ROUND = [
  'kubectl get pods --show-labels',
  'kubectl run guest --image=nginx:1.27 --labels=app=web',
  'kubectl get endpointslices',
  'kubectl describe deployment web',
  'kubectl scale deployment web --replicas=5',
  'kubectl get all',
  'kubectl label pod guest app=debug --overwrite',
  'kubectl get service web -o yaml',
  'kubectl scale deployment web --replicas=2',
  'kubectl delete pod guest',
];

/** Chromium slows only the page's thread, so the worker waits out the rest before it answers. */
function slowWorker(factor: number): void {
  let askedAt = 0;
  addEventListener('message', () => (askedAt = performance.now()));
  const post: (message: unknown) => void = self.postMessage.bind(self);
  self.postMessage = (message: unknown): void => {
    const due = askedAt + (performance.now() - askedAt) * factor;
    while (performance.now() < due);
    post(message);
  };
}

/** From the next key press to the end of the frame that shows a new command in the terminal. */
function timeNextCommand(terminal: Element): { taken: Promise<number> } {
  const { promise: taken, resolve } = Promise.withResolvers<number>();
  let pressedAt = NaN;
  addEventListener('keydown', (event) => (pressedAt = event.timeStamp), { once: true });
  const observer = new MutationObserver(() => {
    observer.disconnect();
    // A task queued from the frame's callback runs once the frame has been painted. Its priority
    // puts it ahead of the work that the page has left for the next frame.
    const stop = (): void => resolve(performance.now() - pressedAt);
    requestAnimationFrame(() => void scheduler.postTask(stop, { priority: 'user-blocking' }));
  });
  observer.observe(terminal, { childList: true });
  return { taken };
}

async function timeCommand(lab: Locator, line: string): Promise<number> {
  const prompt = lab.locator('.prompt textarea');
  await prompt.fill(line);
  await lab.locator('[data-busy=true]').waitFor({ state: 'detached' });
  // A person pauses between the last letter and Enter.
  await lab.page().waitForTimeout(60);
  const timer = await lab.locator('.terminal').evaluateHandle(timeNextCommand);
  await lab.page().keyboard.press('Enter');
  const taken = await timer.evaluate((timing) => timing.taken);
  if ((await lab.locator('.exchange[data-failed]').count()) > 0) throw new Error(`${line} failed.`);
  return taken;
}

async function timeCommands(lab: Locator, count: number): Promise<number[]> {
  const devTools = await lab.page().context().newCDPSession(lab.page());
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });

  const times: number[] = [];
  while (times.length < count) {
    for (const line of ROUND) times.push(await timeCommand(lab, line));
  }
  return times;
}

/** The milliseconds from Enter to painted output, for each of that many commands in one lab. */
export async function enterToPaint(page: Page, site: string, count: number): Promise<number[]> {
  await page.context().route('**/worker-*.js', async (route) => {
    const response = await route.fetch();
    const body = `(${slowWorker.toString()})(${SLOWDOWN});${await response.text()}`;
    await route.fulfill({ response, body });
  });
  await page.goto(`${site}en/membership/`);
  const lab = page.locator('#lab-deployment-stray');
  await lab.scrollIntoViewIfNeeded();
  await lab.locator('astro-island:not([ssr])').waitFor({ state: 'attached' });
  await lab.locator('.guide .button-primary').click();
  await lab.locator('.exchange').waitFor();
  return timeCommands(lab, count);
}

function echoOnEnter(field: HTMLTextAreaElement): void {
  field.addEventListener('keydown', (event) => {
    event.preventDefault();
    document.querySelector('.terminal')?.append(`${field.value}\n`);
    field.value = '';
  });
}

/** The same for a page with nothing on it, which is the least that the browser allows. */
export async function echoToPaint(page: Page, count: number): Promise<number[]> {
  await page.setContent('<p class="prompt"><textarea></textarea></p><pre class="terminal"></pre>');
  await page.locator('textarea').evaluate(echoOnEnter);
  return timeCommands(page.locator('body'), count);
}
