import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { mistakesOf, type Mistake } from '../../course/files/author-error.ts';
import { PROJECT_ROOT } from '../../course/files/project-root.ts';
import { readText } from '../../course/files/read-text.ts';

export type IdKind = 'lab' | 'question' | 'term' | 'incident';

export const OWN_CONTENT = join(PROJECT_ROOT, 'content');

const WRITTEN_ID = /\bid['"]?:\s*['"]?([\w-]+)/g;

/**
 * The mistakes found in an overlay, and a copy of it without them. The copy can be built, which
 * finds the rest. Paths are from the overlay's folder, with `/`.
 */
export class Review {
  readonly overlay: string;
  readonly copy: string;
  readonly mistakes: Mistake[] = [];
  /** Files under content/ that stand where they would be read. */
  readonly files: string[] = [];
  /** Pages of which the copy lacks some part. */
  readonly mendedPages = new Map<string, 'in part' | 'beyond recognition'>();
  /** False when even the settings' syntax is wrong, so that nobody knows which pages are shown. */
  hasSettings = true;
  readonly #inDoubt = new Map<string, Set<string>>();

  constructor(overlay: string, copy: string) {
    this.overlay = overlay;
    this.copy = copy;
  }

  /** The path by which the author knows a file. */
  original(path: string): string {
    return join(this.overlay, path);
  }

  filesIn(folder: string): string[] {
    return this.files.filter((path) => path.startsWith(`content/${folder}/`));
  }

  report(path: string, cause: string, line?: number): void {
    this.mistakes.push({ file: this.original(path), line, cause });
  }

  attempt<Value>(read: () => Value): Value | undefined {
    try {
      return read();
    } catch (error) {
      this.mistakes.push(...mistakesOf(error));
      return undefined;
    }
  }

  read(path: string): string | undefined {
    return this.attempt(() => readText(this.original(path)));
  }

  keep(path: string, content: string | Buffer): void {
    mkdirSync(dirname(join(this.copy, path)), { recursive: true });
    writeFileSync(join(this.copy, path), content);
  }

  discard(path: string): void {
    rmSync(join(this.copy, path), { recursive: true, force: true });
  }

  /** The copy lacks this because of a mistake, so to refer to it is not another. */
  doubt(kind: IdKind, id: string): void {
    this.#inDoubt.set(kind, new Set([...this.doubted(kind), id]));
  }

  doubted(kind: string): string[] {
    return [...(this.#inDoubt.get(kind) ?? [])];
  }

  isInDoubt(kind: string, id: string): boolean {
    return this.doubted(kind).includes(id);
  }

  /** Doubts whatever looks like an id in a text that may not parse, apart from those in `sound`. */
  doubtIdsIn(kind: IdKind, text: string, sound: readonly string[] = []): void {
    // An id that stands much deeper than the first is an option's, and not a question's.
    const lines = text.split('\n').filter((line) => line.search(WRITTEN_ID) >= 0);
    const depth = (lines[0]?.search(/\S/) ?? 0) + 2;
    const outermost = lines.filter((line) => line.search(/\S/) <= depth).join('\n');
    for (const [, id = ''] of outermost.matchAll(WRITTEN_ID)) {
      if (!sound.includes(id)) this.doubt(kind, id);
    }
  }
}
