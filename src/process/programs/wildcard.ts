import { notModelled } from '../errors.ts';
import { WORK_COSTS } from '../limits.ts';
import type { Process } from '../process.ts';

const PIECES = /\[[!^]?\]?[^\]]{0,255}\]|\\?./gsu;

function pieceMatches(piece: string, character: string): boolean {
  if (piece === '?') return true;
  if (!/^\[./s.test(piece)) return piece.replace(/^\\(?=.)/s, '') === character;
  if (piece.includes('[:')) throw notModelled('a character class in this wildcard', 'A range is.');
  const isNegated = /^\[[!^]/.test(piece);
  const ranges = [...piece.slice(isNegated ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/gsu)];
  return (
    ranges.some(([, low = '', high = low]) => low <= character && character <= high) !== isNegated
  );
}

/** As fnmatch(3) with no flags: `*` also matches a slash or a leading dot. */
export function matchesWildcard(process: Process, pattern: string, text: string): boolean {
  process.spend(pattern.length * (text.length + 1) * WORK_COSTS.character);
  const pieces = pattern.match(PIECES) ?? [];
  const characters = Array.from(text);
  let [piece, at] = [0, 0];
  // Only the last star ever needs to take more.
  let retry: { piece: number; at: number } | undefined;
  while (at < characters.length) {
    if (pieces[piece] === '*') retry = { piece: ++piece, at };
    else if (pieceMatches(pieces[piece] ?? '', characters[at] ?? ''))
      [piece, at] = [piece + 1, at + 1];
    else if (retry) [piece, at] = [retry.piece, ++retry.at];
    else return false;
  }
  return pieces.slice(piece).every((left) => left === '*');
}
