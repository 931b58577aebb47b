// A share link ends in `#share=VERSION.LAB.DATA`. DATA is the list of actions as JSON, compressed
// with zlib, whose checksum exposes damage, and written in base64url. It is never sent to a server.

import { isActionList, type Action } from './action.ts';
import { parseStoredJson } from './stored-json.ts';

export const SHARE_PREFIX = '#share=';
const VERSION = 1;
export const MAX_LINK_LENGTH = 32_000;
const MAX_UNPACKED_BYTES = 1_000_000;

export type LinkFault = 'damaged' | 'oversized' | 'newer';

export type SharedLab =
  | { readonly ok: true; readonly labId: string; readonly actions: readonly Action[] }
  | { readonly ok: false; readonly fault: LinkFault };

function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

/** Unpacks a piece at a time, and gives up as soon as the limit is passed. */
async function unpack(packed: Uint8Array<ArrayBuffer>): Promise<string | undefined> {
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream('deflate'));
  const reader = stream.getReader();
  const pieces: BlobPart[] = [];
  let size = 0;

  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    size += piece.value.length;
    if (size > MAX_UNPACKED_BYTES) {
      await reader.cancel();
      return undefined;
    }
    pieces.push(piece.value);
  }
  return new Blob(pieces).text();
}

/** Returns the link's fragment, or `undefined` when the work is too large to open again. */
export async function encodeShare(
  labId: string,
  actions: readonly Action[],
): Promise<string | undefined> {
  const json = new Blob([JSON.stringify(actions)]);
  if (json.size > MAX_UNPACKED_BYTES) return undefined;

  const packed = new Response(json.stream().pipeThrough(new CompressionStream('deflate')));
  const data = toBase64Url(new Uint8Array(await packed.arrayBuffer()));
  const fragment = `${SHARE_PREFIX}${VERSION}.${labId}.${data}`;
  return fragment.length <= MAX_LINK_LENGTH ? fragment : undefined;
}

/** The lab that a fragment names, readable even when the rest is damaged. */
export function sharedLabId(fragment: string): string | undefined {
  return fragment.startsWith(SHARE_PREFIX) ? fragment.split('.', 2)[1] : undefined;
}

export async function decodeShare(fragment: string): Promise<SharedLab> {
  if (fragment.length > MAX_LINK_LENGTH) return { ok: false, fault: 'oversized' };
  if (!fragment.startsWith(SHARE_PREFIX)) return { ok: false, fault: 'damaged' };

  const [version, labId, data] = fragment.slice(SHARE_PREFIX.length).split('.');
  if (Number(version) > VERSION) return { ok: false, fault: 'newer' };
  if (Number(version) !== VERSION || !labId || !data) return { ok: false, fault: 'damaged' };

  try {
    const json = await unpack(fromBase64Url(data));
    if (json === undefined) return { ok: false, fault: 'oversized' };
    const actions = parseStoredJson(json);
    return isActionList(actions) ? { ok: true, labId, actions } : { ok: false, fault: 'damaged' };
  } catch {
    return { ok: false, fault: 'damaged' };
  }
}
