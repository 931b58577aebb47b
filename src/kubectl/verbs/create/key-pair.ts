// What kubectl checks of a certificate and its key, short of cryptography.

import { base64Fault } from '../../../cluster/schema/base64.ts';

interface Block {
  type: string;
  bytes: string;
}

const BLOCK = /^-----BEGIN ([^\n-]*)-----[ \t\r]*\n([^-]*)-----END \1-----[ \t\r]*$/gm;
const SEQUENCE = 0x30;
const LONG_LENGTH = 0x80;

function blocksOf(text: string): Block[] {
  return [...text.matchAll(BLOCK)].flatMap(([, type = '', body = '']) => {
    const encoded = body.replace(/\s/g, '');
    return base64Fault(encoded) === undefined ? { type, bytes: atob(encoded) } : [];
  });
}

/** Whether the block holds one whole DER sequence, as every certificate and key does. */
function isWhole({ bytes }: Block): boolean {
  const first = bytes.charCodeAt(1);
  const extra = Math.max(0, first - LONG_LENGTH);
  let length = extra === 0 ? first : 0;
  for (const byte of bytes.slice(2, 2 + extra)) length = length * 256 + byte.charCodeAt(0);
  return bytes.charCodeAt(0) === SEQUENCE && bytes.length >= 2 + extra + length;
}

function isKey({ type }: Block): boolean {
  return type === 'PRIVATE KEY' || type.endsWith(' PRIVATE KEY');
}

function isCertificate({ type }: Block): boolean {
  return type === 'CERTIFICATE';
}

function skipped(blocks: readonly Block[]): string {
  const types = blocks.map(({ type }) => type).join(' ');
  return `input after skipping PEM blocks of the following types: [${types}]`;
}

function missingCertificate(blocks: readonly Block[]): string {
  if (blocks.length === 0) return 'tls: failed to find any PEM data in certificate input';
  return blocks.length === 1 && blocks.every(isKey)
    ? 'tls: failed to find certificate PEM data in certificate input, but did find a private key; PEM inputs may have been switched'
    : `tls: failed to find "CERTIFICATE" PEM block in certificate ${skipped(blocks)}`;
}

function missingKey(blocks: readonly Block[]): string {
  if (blocks.length === 0) return 'tls: failed to find any PEM data in key input';
  return blocks.length === 1 && blocks.every(isCertificate)
    ? 'tls: found a certificate rather than a key in the PEM for the private key'
    : `tls: failed to find PEM block with type ending in "PRIVATE KEY" in key ${skipped(blocks)}`;
}

export function keyPairProblem(certificateText: string, keyText: string): string | undefined {
  const [certificateBlocks, keyBlocks] = [blocksOf(certificateText), blocksOf(keyText)];
  const [certificate, key] = [certificateBlocks.find(isCertificate), keyBlocks.find(isKey)];
  if (!certificate) return missingCertificate(certificateBlocks);
  if (!key) return missingKey(keyBlocks);
  if (!isWhole(certificate)) return 'x509: malformed certificate';
  return isWhole(key) ? undefined : 'tls: failed to parse private key';
}
