// The labs, steps, questions and terms that a component names.

import { likelyMeant, unknownName } from '../../../course/files/author-error.ts';
import { roleOf } from '../../../course/outline/components.ts';
import { isElement, lineOf, literalsOf, textProp } from '../../../course/outline/props.ts';
import type { Element } from '../../../course/outline/props.ts';
import { readAnyLab } from '../known-labs.ts';
import type { Review } from '../review.ts';
import type { Finding } from './syntax.ts';

export type KnownIds = Readonly<Record<'lab' | 'question' | 'term', readonly string[]>>;

interface Reference {
  readonly kind: keyof KnownIds;
  readonly id: string;
  readonly line: number;
}

/** Their `id` is a lab's, and they have a note for each of its steps. */
const GUIDED = ['Lab', 'PlacementLab', 'Demo'];

export function referencesOf(element: Element, component: string): Reference[] {
  const props = new Map<string, keyof KnownIds>([
    ['lab', 'lab'],
    ['settles', 'question'],
    ['terms', 'term'],
  ]);
  const { ids } = roleOf(component);
  if (GUIDED.includes(component)) props.set('id', 'lab');
  else if (ids && ids.kind !== 'lab')
    props.set(ids.prop, ids.kind === 'term' ? 'term' : 'question');

  return element.attributes.flatMap((attribute) => {
    const prop = 'name' in attribute ? attribute.name : '';
    const kind = props.get(prop);
    if (!kind) return [];
    const line = attribute.position?.start.line ?? lineOf(element);
    const literals = literalsOf(element, prop).filter((id) => typeof id === 'string');
    return literals.map((id) => ({ kind, id, line }));
  });
}

export function unknownIds(references: readonly Reference[], known: KnownIds): Finding[] {
  return references
    .filter(({ kind, id }) => !known[kind].includes(id))
    .map(({ kind, id, line }) => ({ line, cause: unknownName(kind, id, known[kind]) }));
}

function noteFindings(element: Element, lab: string, steps: readonly string[]): Finding[] {
  const names = [...steps, 'done'];
  const notes = element.children.filter(isElement).flatMap((child) => {
    const slot = textProp(child, 'slot');
    return slot === undefined ? [] : [{ slot, line: lineOf(child) }];
  });
  // An expression may supply any of them.
  if (element.children.some(({ type }) => type.endsWith('Expression'))) return [];

  const missing = new Set(names.filter((name) => !notes.some(({ slot }) => slot === name)));
  const strays = notes.filter(({ slot }) => !names.includes(slot));
  for (const { slot } of strays) missing.delete(likelyMeant(slot, [...missing]) ?? '');
  return [
    ...strays.map(({ slot, line }) => ({
      line,
      cause: `lab "${lab}": ${unknownName('step', slot, names)}`,
    })),
    ...[...missing].map((name) => ({
      line: lineOf(element),
      cause: `lab "${lab}" needs <Fragment slot="${name}">…</Fragment>.`,
    })),
  ];
}

/** @param hasAllChildren False if a syntax error may have taken some of them. */
export function stepFindings(
  review: Review,
  element: Element,
  component: string,
  hasAllChildren: boolean,
): Finding[] {
  const id = referencesOf(element, component).find(({ kind }) => kind === 'lab')?.id;
  const lab = id === undefined ? undefined : readAnyLab(review, id);
  if (!lab) return [];
  const steps = lab.steps.map((step) => step.id);
  if (GUIDED.includes(component)) return hasAllChildren ? noteFindings(element, lab.id, steps) : [];

  const step = textProp(element, 'step');
  if (step === undefined || steps.includes(step)) return [];
  return [{ line: lineOf(element), cause: `lab "${lab.id}": ${unknownName('step', step, steps)}` }];
}
