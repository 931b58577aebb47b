import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PublishError } from '../publish-error.ts';
import type { SiteOptions } from '../workspace/lay-out.ts';
import { reviewBuild } from './built/review-build.ts';
import { listMistakes } from './report.ts';
import { reviewSources } from './review-sources.ts';
import { Review } from './review.ts';

/**
 * @param depth A brief review skips the build, which takes minutes, if the source has mistakes.
 * @throws {PublishError} With every mistake that it found in the overlay.
 */
export async function reviewOverlay(
  overlay: string,
  options: SiteOptions,
  depth: 'whole' | 'brief' = 'whole',
): Promise<void> {
  const review = new Review(overlay, realpathSync(mkdtempSync(join(tmpdir(), 'matchbook-'))));
  const remove = (): void => rmSync(review.copy, { recursive: true, force: true });
  process.once('exit', remove);
  try {
    await reviewSources(review);
    if (depth === 'whole' || review.mistakes.length === 0) await reviewBuild(review, options);
  } finally {
    process.off('exit', remove);
    remove();
  }

  const mistakes = listMistakes(review);
  if (mistakes.length === 0) return;
  const count = mistakes.length === 1 ? '1 mistake' : `${mistakes.length} mistakes`;
  throw new PublishError([`the course has ${count}.\n`, ...mistakes].join('\n'));
}
