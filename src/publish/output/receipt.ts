import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';

const RECEIPT_FILE = '.matchbook.json';
export const RECEIPT_DRAFT = `${RECEIPT_FILE}.new`;

function staysInside(path: string): boolean {
  return path.split(/[/\\]/).every((part) => !['', '.', '..'].includes(part));
}

const receiptSchema = z.object({
  version: z.literal(1),
  base: z.string().regex(/^\/(.*\/)?$/),
  files: z.array(z.string().refine(staysInside)),
});

/** What a build wrote into a folder, and so all that the next one may replace or delete. */
export type Receipt = Omit<z.output<typeof receiptSchema>, 'version'>;

/** A damaged receipt counts as none. */
export function readReceipt(folder: string): Receipt | undefined {
  try {
    return receiptSchema.parse(JSON.parse(readFileSync(join(folder, RECEIPT_FILE), 'utf8')));
  } catch {
    return undefined;
  }
}

/** By a rename, since half a receipt would make the next build refuse the folder. */
export function writeReceipt(folder: string, receipt: Receipt): void {
  writeFileSync(join(folder, RECEIPT_DRAFT), JSON.stringify({ version: 1, ...receipt }));
  renameSync(join(folder, RECEIPT_DRAFT), join(folder, RECEIPT_FILE));
}
