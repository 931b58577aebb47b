import { readFileSync } from 'node:fs';
import { decodeText } from '../../text/decode-text.ts';
import { AuthorError } from './author-error.ts';

/** Reads an author's file, whatever its byte order mark and line endings. */
export function readText(path: string): string {
  try {
    return decodeText(readFileSync(path));
  } catch (error) {
    throw new AuthorError(path, error instanceof Error ? error.message : String(error));
  }
}
