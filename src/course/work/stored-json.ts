/** Our own records are eight levels deep. */
const MAX_STORED_DEPTH = 16;

function isWithin(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return levels > 0 && Object.values(value).every((member) => isWithin(levels - 1, member));
}

/**
 * Reads JSON from a link or from storage, and gives nothing if it is damaged. Members that we do not
 * know are kept, and a deep one would overflow the stack when it is stored again or sent to a worker.
 */
export function parseStoredJson(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    return isWithin(MAX_STORED_DEPTH, value) ? value : undefined;
  } catch {
    return undefined;
  }
}
