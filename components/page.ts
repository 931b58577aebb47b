// What a component needs to know, at build time, about the page that embeds it.

import type { AstroGlobal } from 'astro';
import type { Note } from '../src/cluster/note.ts';
import { AuthorError, choices } from '../src/course/files/author-error.ts';
import { readGlossary, type Term } from '../src/course/glossary/read-glossary.ts';
import type { Lab } from '../src/course/labs/lab.ts';
import { labScriptPath, readLab } from '../src/course/labs/read-lab.ts';
import { commandsOfStep, runLab, type LabRun } from '../src/course/labs/run-lab.ts';
import { DEFAULT_LOCALE } from '../src/course/languages.ts';
import { readCatalogue } from '../src/course/messages/read-catalogue.ts';
import { narrow, translator } from '../src/course/messages/translate.ts';
import type { Catalogue, Translate } from '../src/course/messages/translate.ts';
import { checkKey } from '../src/course/questions/check-key.ts';
import type { Question } from '../src/course/questions/question.ts';
import { findQuestion, readQuestions } from '../src/course/questions/read-questions.ts';
import type { FiledQuestion } from '../src/course/questions/read-questions.ts';
import { noteDescriber } from '../src/course/session/describe-note.ts';
import type { NotesProps } from './output/Notes.tsx';

/** Where a page is shown. A component renders the form that suits it. */
export type Medium = 'screen' | 'slides' | 'paper';

export interface PagePlace {
  readonly locale: string;
  readonly slug: string;
  readonly file: string;
  readonly medium: Medium;
}

/** A question, with the command and output that its key was checked against. */
export interface ProvenQuestion extends Question {
  readonly proof?: { readonly line: string; readonly output: string; readonly notes: NotesProps };
}

/** A build runs each lab once, for every language and medium. The dev server must see edits. */
const sharedLabRuns = import.meta.env.PROD ? new Map<string, Promise<LabRun>>() : undefined;

export class Page {
  readonly locale: string;
  /** The page's slug without its language, which scopes the ids of what readers write. */
  readonly slug: string;
  /** The MDX file, blamed for an author's mistake. */
  readonly file: string;
  readonly medium: Medium;
  readonly t: Translate;
  readonly glossary: readonly Term[];
  readonly #catalogue: Catalogue;
  readonly #labRuns = sharedLabRuns ?? new Map<string, Promise<LabRun>>();
  #questions: Map<string, FiledQuestion> | undefined;
  #lastId = 0;

  constructor({ locale, slug, file, medium }: PagePlace) {
    this.locale = locale;
    this.slug = slug;
    this.file = file;
    this.medium = medium;
    this.#catalogue = readCatalogue(this.locale);
    this.t = translator(this.#catalogue);
    this.glossary = readGlossary(this.locale);
  }

  /** The messages that an island takes to the browser. */
  messages(...prefixes: string[]): Catalogue {
    return narrow(this.#catalogue, ...prefixes);
  }

  /** The address of a page in this language, given as `slug` or `slug#section`. */
  href(target: string): string {
    const [slug = '', section] = target.split('#');
    return `${this.homeIn(this.locale)}${slug}/${section ? `#${section}` : ''}`;
  }

  homeIn(locale: string): string {
    return `${import.meta.env.BASE_URL.replace(/\/$/, '')}/${locale}/`;
  }

  uniqueId(stem: string): string {
    this.#lastId += 1;
    return `${stem}-${this.#lastId}`;
  }

  labRun(id: string, usedIn = this.file): Promise<LabRun> {
    const run = this.#labRuns.get(id) ?? runLab(readLab(id, usedIn), labScriptPath(id));
    this.#labRuns.set(id, run);
    return run;
  }

  /** A lab that has been run, and so is known to work. */
  async lab(id: string): Promise<Lab> {
    return (await this.labRun(id)).lab;
  }

  async labFile(id: string, name: string): Promise<string> {
    const files = new Map(Object.entries((await this.lab(id)).files));
    const text = files.get(name);
    if (text !== undefined) return text;
    throw new AuthorError(this.file, `lab "${id}" has no file "${name}". ${choices(files.keys())}`);
  }

  /** A result's notes, in this page's language. */
  notes(notes: readonly Note[]): NotesProps {
    const describe = (note: Note): string =>
      noteDescriber(readCatalogue(this.locale, 'decisions'))(note);
    return { label: this.t('lab.note'), sentences: notes.map(describe) };
  }

  async question(id: string): Promise<ProvenQuestion> {
    this.#questions ??= readQuestions(this.locale);
    const filed = findQuestion(this.#questions, id, this.file);
    const { question, file } = filed;
    if (!question.check) return question;

    const run = await this.labRun(question.check.lab, file);
    const last = commandsOfStep(run, question.check.step, file).at(-1)?.exchange;
    const output = `${last?.stdout ?? ''}${last?.stderr ?? ''}`;
    checkKey(filed, output);
    return {
      ...question,
      proof: { line: last?.line ?? '', output, notes: this.notes(last?.notes ?? []) },
    };
  }
}

type Rendering = Pick<AstroGlobal, 'locals'>;

const pages = new WeakMap<App.Locals, Page>();

/** A route of our own calls this before it renders a chapter's content. */
export function openPage({ locals }: Rendering, place: PagePlace): Page {
  const page = new Page(place);
  pages.set(locals, page);
  return page;
}

export function pageOf(astro: Rendering): Page {
  const opened = pages.get(astro.locals);
  if (opened) return opened;

  const { locale = DEFAULT_LOCALE, id, entry } = astro.locals.starlightRoute;
  const slug = id.split('/').slice(1).join('/');
  return openPage(astro, { locale, slug, file: entry.filePath, medium: 'screen' });
}
