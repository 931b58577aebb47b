import { join } from 'node:path';
import { mistakesOf } from '../../course/files/author-error.ts';
import type { Lab } from '../../course/labs/lab.ts';
import { listLabs, readLab } from '../../course/labs/read-lab.ts';
import { OWN_CONTENT, type Review } from './review.ts';

export function teamLabs(review: Review): string[] {
  return [...new Set(review.filesIn('labs').flatMap((path) => path.split('/')[2] ?? []))];
}

export function allLabs(review: Review): string[] {
  return [...new Set([...teamLabs(review), ...listLabs(join(OWN_CONTENT, 'labs'))])];
}

/** The team's lab, or else ours. Nothing if its script has a mistake, which has been reported. */
export function readAnyLab(review: Review, id: string): Lab | undefined {
  const content = teamLabs(review).includes(id) ? review.original('content') : OWN_CONTENT;
  try {
    return readLab(id, content, join(content, 'labs'));
  } catch (error) {
    mistakesOf(error);
    return undefined;
  }
}
