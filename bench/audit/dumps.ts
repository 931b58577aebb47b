import { closeSync, openSync, writeSync } from 'node:fs';
import { dump } from 'js-yaml';
import { objectTexts } from './cluster.ts';
import { cpuSeconds } from './cost.ts';

/** Objects parsed between two readings of the clock. */
const BATCH = 100;

/** Each prints a list as kubectl does. */
const FORMATS = {
  json: {
    head: '{\n    "apiVersion": "v1",\n    "items": [\n',
    item: (object: object) => JSON.stringify(object, null, 4).replace(/^/gm, ' '.repeat(8)),
    between: ',\n',
    tail: '\n    ],\n    "kind": "List"\n}\n',
  },
  yaml: {
    head: 'apiVersion: v1\nitems:\n',
    item: (object: object) => dump([object], { noArrayIndent: true, lineWidth: -1 }),
    between: '',
    tail: 'kind: List\n',
  },
};

export type Format = keyof typeof FORMATS;

export async function writeDump(path: string, format: Format, apps: number): Promise<void> {
  const { head, item, between, tail } = FORMATS[format];
  const file = openSync(path, 'w');
  let before = head;
  for await (const text of objectTexts(apps, item)) {
    writeSync(file, before + text);
    before = between;
  }
  writeSync(file, tail);
  closeSync(file);
}

/** What JSON.parse alone needs for the same objects, from strings that are already in memory. */
export async function parseSeconds(apps: number): Promise<number> {
  let seconds = 0;
  const batch: string[] = [];
  function parseBatch(): void {
    const start = cpuSeconds();
    for (const text of batch.splice(0)) JSON.parse(text);
    seconds += cpuSeconds() - start;
  }

  for await (const text of objectTexts(apps, FORMATS.json.item)) {
    // The copy is one flat string, so joining its parts is not charged to the parser.
    if (batch.push(Buffer.from(text).toString()) === BATCH) parseBatch();
  }
  parseBatch();
  return seconds;
}
