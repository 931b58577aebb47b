// Traces what went wrong in a build to a file of the team's.

import { existsSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { mistakeAt, type Mistake } from '../../../course/files/author-error.ts';
import { CONFIG_FILE } from '../../../course/overlay/config.ts';
import type { SiteFault } from '../../checks/check-site.ts';
import type { Layout } from '../../workspace/layout.ts';
import { teamLabs } from '../known-labs.ts';
import { linesOf, linesWith } from '../locate.ts';
import { OWN_CONTENT, type Review } from '../review.ts';
import type { ComponentFailure } from './failure.ts';

export class Blame {
  readonly #review: Review;
  readonly #layout: Layout;

  constructor(review: Review, layout: Layout) {
    this.#review = review;
    this.#layout = layout;
  }

  /** The team's file of which a workspace's file is a copy, if it is one. */
  teamFile(path: string): string | undefined {
    const source = this.#layout.get(path);
    if (!source || !('from' in source)) return undefined;
    const inCopy = relative(this.#review.copy, source.from).replaceAll(sep, '/');
    return /^(?:content|static)\//.test(inCopy) ? inCopy : undefined;
  }

  /** @param page A built page. A deck counts as its chapter. */
  #sourceOf(page: string): string | undefined {
    const [locale = '', ...folders] = page.split('/').slice(0, -1);
    const slug = folders.at(-1) ?? 'index';
    return this.teamFile(`public/${page}`) ?? this.teamFile(`content/${locale}/${slug}.mdx`);
  }

  /** One of our files fails only because of what the team has replaced or hidden. */
  #inOurs({ file, cause }: Mistake, lab?: string): void {
    const review = this.#review;
    const ours = file.replace(/^.*?content\//, '');
    const text = linesOf(join(OWN_CONTENT, ours)).join('\n');
    const replaced = teamLabs(review).filter((id) => existsSync(join(OWN_CONTENT, 'labs', id)));
    const culprit =
      replaced.find((id) => id === lab || cause.includes(`"${id}"`)) ??
      replaced.find((id) => text.includes(`lab: ${id}`));
    const subject = ours === '' ? "One of Matchbook's pages" : `Matchbook's ${ours}`;
    if (culprit === undefined)
      review.report(CONFIG_FILE, `${subject} fails in this course: ${cause}`, 1);
    else if (review.hasSettings) {
      const sentence = `this lab replaces one that ${subject} relies on. Give yours another id, or fix this: ${cause}`;
      review.report(`content/labs/${culprit}/lab.yaml`, sentence, 1);
    }
  }

  component({ place, lab, mistakes }: ComponentFailure): void {
    const review = this.#review;
    const user = place === undefined ? undefined : mistakeAt(place, '');
    if (user && !review.mendedPages.has(user.file)) review.mendedPages.set(user.file, 'in part');

    for (const mistake of mistakes) {
      const { line, cause } = mistake;
      const [, kind = '', id = ''] = /^unknown (\w+) "(.*?)"/.exec(cause) ?? [];
      if (review.isInDoubt(kind, id)) continue;
      const path = this.teamFile(mistake.file);
      if (user && (path === user.file || mistake.file === ''))
        review.report(user.file, cause, line ?? user.line);
      // Only the copy of a page keeps the numbers of its lines.
      else if (path) review.report(path, cause, path.endsWith('.mdx') ? line : undefined);
      else this.#inOurs(mistake, lab);
    }
  }

  /** Whether the page would have this anchor, had a mistake not been taken out of it. */
  #mayHave(page: string, anchor: string): boolean {
    const review = this.#review;
    const name = anchor.replace(/^[a-z]+-/, '');
    if (review.isInDoubt('term', name) || review.isInDoubt('incident', anchor)) return true;
    const path = this.#sourceOf(page);
    const mended = path && review.mendedPages.get(path);
    if (!path || !mended) return false;
    const isWritten = (id: string): boolean => linesWith(review.original(path), id).length > 0;
    return (
      mended === 'beyond recognition' ||
      isWritten(`id="${anchor}"`) ||
      (name !== anchor && isWritten(name) && /^(?:lab|question|term)-/.test(anchor))
    );
  }

  /** @returns Whether any of the files has the text. */
  #reportWhere(paths: readonly string[], { written, cause, isRepeat }: SiteFault): boolean {
    const places = paths.flatMap((path) => {
      const lines =
        written
          .map((text) => linesWith(this.#review.original(path), text))
          .find(({ length }) => length > 0) ?? [];
      return (isRepeat ? lines.slice(-1) : lines).map((line) => ({ path, line }));
    });
    for (const { path, line } of places) this.#review.report(path, cause, line);
    return places.length > 0;
  }

  page(fault: SiteFault): void {
    const review = this.#review;
    const { page, cause, section } = fault;
    if (section && this.#mayHave(section.page, section.anchor)) return;
    const source = this.#sourceOf(page);
    if (source && this.#reportWhere([source], fault)) return;
    // Their terms, questions, incidents and messages appear on any page.
    const merged = ['glossary', 'quizzes', 'challenges', 'i18n'].flatMap((one) =>
      review.filesIn(one),
    );
    if (this.#reportWhere(merged, fault)) return;

    const target = section && this.#sourceOf(section.page);
    if (source) review.report(source, cause);
    else if (!review.hasSettings) return;
    else if (target) {
      const sentence = `this page replaces Matchbook's, and other pages link to its section "${section.anchor}". Give a section that id.`;
      review.report(target, sentence, 1);
    } else this.#inOurs({ file: '', cause: `${page}: ${cause}` });
  }
}
