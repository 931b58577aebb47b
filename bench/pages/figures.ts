// The parts of the page benchmark, each of which prints its rows.

import type { Browser } from 'playwright-core';
import { median } from '../engine/measure.ts';
import { atLeast, atMost, printFigure, printHeading, under } from '../report.ts';
import { echoToPaint, enterToPaint, SLOWDOWN } from './enter-to-paint.ts';
import { guidedLabs, guideThrough } from './guide-through.ts';
import { CATEGORIES, runLighthouse } from './lighthouse.ts';
import { readThrough, SCRIPT_BUDGET_KB } from './read-through.ts';

export interface Site {
  readonly browser: Browser;
  readonly address: string;
  readonly chapters: readonly string[];
  readonly locales: readonly string[];
}

const DESKTOP = { width: 1280, height: 900 };
const PHONE = { width: 360, height: 740 };
const PAINT_TARGET_MS = 50;
const EARLIER_COMMANDS = 200;
const TIMED_COMMANDS = 30;

export async function printLabs({ browser, address, chapters }: Site): Promise<void> {
  printHeading("A chapter and one lab, with that lab's guide followed to its end");
  for (const chapter of chapters) {
    await using index = await browser.newPage();
    const url = `${address}en/${chapter}/`;
    for (const id of await guidedLabs(index, url)) {
      await using page = await browser.newPage({ viewport: DESKTOP });
      const value = await guideThrough(page, url, id);
      printFigure({ work: `${id}: JavaScript, gzip`, value, unit: 'KB' });
    }
  }
}

export async function printLoading({ browser, address, chapters }: Site): Promise<void> {
  printHeading('A chapter read to its end on a phone, with nothing touched');
  for (const chapter of chapters) {
    await using page = await browser.newPage({ viewport: PHONE });
    const { scriptKilobytes, shift } = await readThrough(page, `${address}en/${chapter}/`);
    printFigure({
      work: `${chapter}: JavaScript, gzip`,
      value: scriptKilobytes,
      unit: 'KB',
      target: atMost(SCRIPT_BUDGET_KB),
    });
    printFigure({
      work: `${chapter}: largest move of an island as it wakes`,
      value: shift,
      unit: 'px',
      digits: 0,
      target: atMost(0),
    });
  }
}

function printTimes(commands: string, times: number[]): void {
  const target = under(PAINT_TARGET_MS);
  printFigure({ work: `${commands}: median`, value: median(times), unit: 'ms', target });
  printFigure({ work: `${commands}: slowest`, value: Math.max(...times), unit: 'ms', target });
}

export async function printTyping({ browser, address }: Site): Promise<void> {
  printHeading(`Enter to painted output, with the processor slowed ${SLOWDOWN} times`);
  await using page = await browser.newPage({ viewport: DESKTOP });
  const times = await enterToPaint(page, address, EARLIER_COMMANDS + TIMED_COMMANDS);
  printTimes(`The first ${TIMED_COMMANDS} commands`, times.slice(0, TIMED_COMMANDS));
  printTimes(`${TIMED_COMMANDS} more after ${EARLIER_COMMANDS}`, times.slice(EARLIER_COMMANDS));

  await using barePage = await browser.newPage({ viewport: DESKTOP });
  const value = median(await echoToPaint(barePage, TIMED_COMMANDS));
  printFigure({ work: 'A bare page that only echoes the line: median', value, unit: 'ms' });
}

export async function printLighthouse({ address, chapters, locales }: Site): Promise<void> {
  printHeading('Lighthouse on mobile');
  for (const path of locales.flatMap((locale) => chapters.map((slug) => `${locale}/${slug}/`))) {
    const { scores, shift, machineSpeed } = await runLighthouse(address + path);
    for (const category of CATEGORIES) {
      const value = scores[category];
      const target = atLeast(category === 'performance' ? 98 : 100);
      printFigure({ work: `${path} ${category}`, value, unit: '', digits: 0, target });
    }
    printFigure({ work: `${path} layout shift`, value: shift, unit: '', target: atMost(0) });
    printFigure({ work: `${path} the machine's rating`, value: machineSpeed, unit: '', digits: 0 });
  }
}
