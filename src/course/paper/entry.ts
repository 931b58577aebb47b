// What a component tells the book. It renders its own paper form, and wraps in an entry whatever
// depends on the rest of the book. Astro renders siblings concurrently, so an entry carries no
// number: its place in the page gives the order.

import type { Term } from '../glossary/read-glossary.ts';
import type { Provenance } from '../recordings/caption.ts';

export const ENTRY_TAG = 'paper-entry';

/** The build's flag for pages in their paper form, and the folder that they are written to. */
export const PAPER_FLAG = 'paper';
export const PAPER_FOLDER = '_paper';

/** Something that is printed once. A later copy gives way to a pointer. */
interface Printed {
  /** Equal for two copies of the same thing. */
  readonly text: string;
}

/** Unless it says otherwise, an entry wraps the markup that it describes. */
export type PaperEntry =
  | { readonly kind: 'page'; readonly title: string; readonly language: string }
  /** A heading that the outline cannot know of, for the contents. */
  | { readonly kind: 'heading'; readonly id: string; readonly title: string }
  /** A blank for a lab's number. */
  | { readonly kind: 'lab-number' }
  /** A blank for the number of the question with this element id. */
  | { readonly kind: 'question-number'; readonly id: string }
  /** Goes to the answer key. `id` is the element that asks, and a question needs no `name`. */
  | { readonly kind: 'answer'; readonly id: string; readonly name?: string }
  /** A blank for saying that the result above settles a question. */
  | { readonly kind: 'settles'; readonly id: string }
  | { readonly kind: 'speaker-notes' }
  /** Two cases that must be seen together, even if each has been printed before. */
  | { readonly kind: 'comparison' }
  /** Goes to the appendix: how a partly checked command was compared, and its real output. */
  | { readonly kind: 'real-output'; readonly text: string }
  /** A blank for a panel's mark. */
  | { readonly kind: 'provenance'; readonly provenance: Provenance }
  | { readonly kind: 'command'; readonly line: string }
  | (Printed & { readonly kind: 'output'; readonly marks: readonly string[] })
  | (Printed & { readonly kind: 'file'; readonly name: string; readonly isMarked: boolean })
  | (Printed & { readonly kind: 'picture' })
  /** One that is only listed, among a chapter's terms, is left out of the index. */
  | { readonly kind: 'term'; readonly term: Term; readonly isListed?: boolean }
  | { readonly kind: 'definition'; readonly term: Term };

export type EntryKind = PaperEntry['kind'];
export type EntryOf<Kind extends EntryKind> = PaperEntry & { readonly kind: Kind };
