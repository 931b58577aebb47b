import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { announce, findOnPath, install, isExecutable } from './process.mjs';
import { SetupError } from './process.mjs';

/** It has no windows to draw, and so opens a page with half the work of the whole browser. */
const HEADLESS_SHELL = 'chromium-headless-shell';
const BROWSER_NAMES = [
  HEADLESS_SHELL,
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

/** @returns {Promise<string | undefined>} */
async function findBrowser() {
  const onPath = BROWSER_NAMES.map(findOnPath).find(Boolean);
  if (onPath) return onPath;

  const { chromium } = await import('playwright-core');
  const playwrightsOwn = chromium.executablePath();
  return isExecutable(playwrightsOwn) ? playwrightsOwn : undefined;
}

/** Refreshes apt's lists, if apt can be used here. */
function prepareApt() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return false;
  process.env.DEBIAN_FRONTEND = 'noninteractive';
  install('apt-get', ['update', '-qq']);
  return true;
}

/** @param {string} name */
function installFromDebian(name) {
  install('apt-get', ['install', '-y', '-qq', '--no-install-recommends', name]);
}

function installBrowser() {
  announce('installing Chromium');
  if (prepareApt()) {
    const hasShell = spawnSync('apt-cache', ['show', HEADLESS_SHELL]).status === 0;
    installFromDebian(hasShell ? HEADLESS_SHELL : 'chromium');
  } else {
    const manifest = fileURLToPath(import.meta.resolve('playwright-core/package.json'));
    install(process.execPath, [join(dirname(manifest), 'cli.js'), 'install', 'chromium']);
  }
}

/** Finds or installs a Chromium, and names it in CHROME_PATH. */
export async function ensureBrowser() {
  const chosen = process.env.CHROME_PATH;
  if (chosen) {
    if (!isExecutable(chosen)) throw new SetupError(`CHROME_PATH is not a program: ${chosen}`);
    return;
  }

  if (!(await findBrowser())) installBrowser();
  const browser = await findBrowser();
  if (!browser) throw new SetupError('no Chromium found. Set CHROME_PATH to one.');
  process.env.CHROME_PATH = browser;
}

/** Finds or installs a Firefox, and names it in FIREFOX_PATH. */
export function ensureFirefox() {
  const find = () =>
    process.env.FIREFOX_PATH ?? ['firefox-esr', 'firefox'].map(findOnPath).find(Boolean);
  if (!find() && prepareApt()) {
    announce('installing Firefox');
    installFromDebian('firefox-esr');
  }
  const browser = find();
  if (!browser || !isExecutable(browser)) {
    throw new SetupError('no Firefox found. Set FIREFOX_PATH to one.');
  }
  process.env.FIREFOX_PATH = browser;
}
