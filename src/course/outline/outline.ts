// What a chapter is made of. Progress, the exam, the slides and the book all read this.

import type { RootContent } from 'mdast';
import type { MdxJsxFlowElement } from 'mdast-util-mdx-jsx';

export type SectionKind =
  | 'conclusion'
  | 'prediction'
  | 'principle'
  | 'experiment'
  | 'checkpoint'
  | 'compare'
  | 'situation'
  | 'not-measured'
  /** What stands outside those components. Each `##` heading starts another. */
  | 'prose';

export type BlockKind =
  | 'heading'
  | 'paragraph'
  | 'list'
  | 'table'
  | 'code'
  | 'diagram'
  /** A file, a command's output or a picture that the build made from a lab. */
  | 'result'
  | 'lab'
  | 'question'
  | 'quiz'
  | 'checklist'
  | 'glossary'
  | 'speaker-notes'
  /** Anything else, such as a quotation or a component of the team's own. */
  | 'other';

/** A child of a section, or of one of its named slots. */
export interface Block {
  readonly kind: BlockKind;
  readonly line: number;
  /** The named slot that it fills, such as `answer`. */
  readonly slot?: string;
  /** Its place in the syntax tree, for plugins that lay the chapter out. */
  readonly node: RootContent;
}

/** Something with an id that a section uses, however deeply it is nested. */
export interface Embed {
  readonly kind: 'prediction' | 'checkpoint' | 'quiz' | 'lab' | 'term';
  /** For all but a term, the id under which a reader's work is stored. */
  readonly id: string;
  readonly line: number;
}

export interface Section {
  readonly kind: SectionKind;
  /** The same in every language. A conclusion and prose have none. */
  readonly id?: string;
  /** The text of its first heading. */
  readonly title?: string;
  readonly line: number;
  readonly blocks: readonly Block[];
  readonly embeds: readonly Embed[];
  /** The time that its speaker notes allow for teaching it. */
  readonly minutes?: number;
  /** The component that holds its blocks. */
  readonly element?: MdxJsxFlowElement;
  /** Its nodes at the top level of the syntax tree. */
  readonly nodes: readonly RootContent[];
}

export interface Outline {
  readonly slug: string;
  /** The English file, if the chapter has not been translated. */
  readonly file: string;
  readonly title: string;
  readonly readingMinutes?: number;
  readonly sections: readonly Section[];
}

export function embedsOf({ sections }: Pick<Outline, 'sections'>): Embed[] {
  return sections.flatMap(({ embeds }) => embeds);
}

/** A checklist or a list of terms under a heading of its own is left for learners to read. */
export function isPresented({ kind, blocks }: Section): boolean {
  const has = (...kinds: BlockKind[]): boolean => blocks.some((one) => kinds.includes(one.kind));
  if (kind !== 'prose' || has('speaker-notes', 'lab', 'question', 'quiz')) return true;
  return !has('checklist', 'glossary');
}
