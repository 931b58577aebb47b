// `#jq-binary` in package.json picks this file in Node, and binary-web.ts in the site.

// oxlint-disable-next-line no-restricted-imports -- A browser never loads this file.
import { readFile } from 'node:fs/promises';

export function loadBinary(): Promise<Uint8Array> {
  return readFile(new URL(import.meta.resolve('jq-wasm/jq.wasm')));
}
