// Where an overlay's files stand, and its labs.

import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import { listFiles } from '../../course/files/list-files.ts';
import { idSchema } from '../../course/files/ids.ts';
import { DEFAULT_LOCALE } from '../../course/languages.ts';
import { checkLab } from '../../course/overlay/check-lab.ts';
import { faultOf } from '../../course/overlay/own-files.ts';
import { NEEDS_SCRIPT } from '../workspace/add-overlay.ts';
import { teamLabs } from './known-labs.ts';
import { keepBlankPage } from './page/review-page.ts';
import type { Review } from './review.ts';

/** What a misplaced file was meant to add is not missing for any other reason. */
function allowFor(review: Review, path: string): void {
  const { name, ext } = parse(path);
  if (/^\.(mdx?|markdown)$/i.test(ext)) {
    const slug = name.toLowerCase().replace(/[\s_]+/g, '-');
    const page = `content/${DEFAULT_LOCALE}/${slug}.mdx`;
    const isNew = !existsSync(review.original(page));
    if (isNew && idSchema.safeParse(slug).success) keepBlankPage(review, page);
  } else if (/^\.ya?ml$/i.test(ext)) {
    const text = readFileSync(review.original(path), 'utf8');
    for (const kind of ['question', 'term', 'incident'] as const) review.doubtIdsIn(kind, text);
    review.doubt('lab', name === 'lab' ? parse(parse(path).dir).name : name);
  }
}

export function reviewFiles(review: Review): void {
  const onBrokenLink = (file: string, cause: string): void => {
    review.mistakes.push({ file, cause });
  };
  for (const inContent of listFiles(review.original('content'), onBrokenLink)) {
    const path = `content/${inContent}`;
    const fault = faultOf(inContent);
    if (fault) {
      review.report(path, fault);
      allowFor(review, path);
    } else {
      review.files.push(path);
      review.keep(path, readFileSync(review.original(path)));
    }
  }

  const served = review.original('static');
  if (review.attempt(() => listFiles(served))?.length) {
    symlinkSync(resolve(served), join(review.copy, 'static'), 'junction');
  }
}

export async function reviewLabs(review: Review): Promise<void> {
  for (const id of teamLabs(review)) {
    const folder = `content/labs/${id}`;
    const mistakes = review.files.includes(`${folder}/lab.yaml`)
      ? await checkLab(id, review.original('content/labs'))
      : [{ file: review.original(folder), cause: NEEDS_SCRIPT }];
    if (mistakes.length === 0) continue;
    review.mistakes.push(...mistakes);
    review.doubt('lab', id);
    review.discard(folder);
  }
}
