// The part that each of our components plays in a chapter's outline.

import type { BlockKind, Embed, SectionKind } from './outline.ts';

export interface IdProp {
  readonly kind: Embed['kind'];
  readonly prop: string;
  /** What the component puts before the prop's value when it stores work. */
  readonly prefix?: string;
  /** A computed value is passed over, where it would otherwise be refused. */
  readonly mayBeComputed?: boolean;
}

export interface Role {
  /** It is a section of this kind, when it stands at the top level. */
  readonly section?: SectionKind;
  /** It is a block of this kind. A section without one has its children as blocks. */
  readonly block?: BlockKind;
  readonly ids?: IdProp;
}

function lab(prop: string, prefix?: string): Role {
  return { block: 'lab', ids: { kind: 'lab', prop, prefix } };
}

const ROLES = new Map<string, Role>([
  ['Conclusion', { section: 'conclusion' }],
  ['Principle', { section: 'principle' }],
  ['Experiment', { section: 'experiment' }],
  ['Compare', { section: 'compare' }],
  ['NotMeasured', { section: 'not-measured' }],
  [
    'Situation',
    { section: 'situation', ids: { kind: 'checkpoint', prop: 'question', mayBeComputed: true } },
  ],
  [
    'Prediction',
    { section: 'prediction', block: 'question', ids: { kind: 'prediction', prop: 'id' } },
  ],
  [
    'Checkpoint',
    { section: 'checkpoint', block: 'question', ids: { kind: 'checkpoint', prop: 'id' } },
  ],
  ['Quiz', { block: 'quiz', ids: { kind: 'quiz', prop: 'questions' } }],
  ['Lab', lab('id')],
  ['PlacementLab', lab('id')],
  ['PlanLab', lab('lab', 'plan/')],
  ['PolicyLab', lab('lab', 'policy/')],
  ['CorefileLab', lab('id', 'corefile/')],
  ['DrainLab', { block: 'lab' }],
  ['IdentityLab', { block: 'lab' }],
  ['OwnershipTimeline', { block: 'lab' }],
  ['ResolverLab', { block: 'lab' }],
  ['SelectorPlayground', { block: 'lab' }],
  ['StackDiagram', { block: 'diagram' }],
  ['Manifest', { block: 'result' }],
  ['Output', { block: 'result' }],
  ['Placement', { block: 'result' }],
  ['Requests', { block: 'result' }],
  ['Source', { block: 'result' }],
  ['OwnCluster', { block: 'checklist' }],
  ['Glossary', { block: 'glossary' }],
  ['SpeakerNotes', { block: 'speaker-notes' }],
  ['Term', { ids: { kind: 'term', prop: 'id', mayBeComputed: true } }],
]);

export function roleOf(component: string | null): Role {
  return ROLES.get(component ?? '') ?? {};
}
