import type { Course } from '../../course/course.ts';
import { slugAt } from '../../course/overlay/own-files.ts';
import { reviewFiles, reviewLabs } from './files.ts';
import { reviewIncidentLists, reviewIncidentTexts } from './incidents.ts';
import { allLabs } from './known-labs.ts';
import { reviewPage } from './page/review-page.ts';
import { reviewQuestions } from './questions.ts';
import type { Review } from './review.ts';
import { reviewSettings } from './settings.ts';
import { reviewMessages, reviewTerms } from './words.ts';

/** A page that the course leaves out may be a draft, or use what only it needs. */
function isShown(path: string, { hidden }: Course): boolean {
  const slug = slugAt(path.slice('content/'.length));
  return slug !== undefined && !hidden.includes(slug);
}

/** Finds all that can be found without a build. Each step relies on the copy that the last left. */
export async function reviewSources(review: Review): Promise<void> {
  reviewFiles(review);
  await reviewLabs(review);
  reviewIncidentLists(review);
  const course = reviewSettings(review);
  reviewMessages(review);
  const known = {
    lab: allLabs(review),
    term: [...reviewTerms(review), ...review.doubted('term')],
    question: [...(await reviewQuestions(review, course)), ...review.doubted('question')],
  };
  for (const path of review.files.filter((one) => isShown(one, course))) {
    await reviewPage(review, path, known);
  }
  reviewIncidentTexts(review, course);
}
