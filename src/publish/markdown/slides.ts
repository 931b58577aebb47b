// Marks a chapter's slides with components that, outside a deck, render only what they hold.

import { relative, sep } from 'node:path';
import type { Nodes, Parent, Root, RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { visit } from 'unist-util-visit';
import { isShown } from '../../course/outline/blocks.ts';
import type { Block } from '../../course/outline/outline.ts';
import { isElement } from '../../course/outline/props.ts';
import { sectionsOf } from '../../course/outline/sections.ts';
import { slugAt } from '../../course/overlay/own-files.ts';
import { planSlides, type SectionPlan } from '../../course/slides/plan-slides.ts';
import { jsxElement } from './jsx-element.ts';

type Parents = ReadonlyMap<Nodes, Parent>;
type Attributes = Record<string, string | undefined>;

const MARKS_MODULE = '/components/slides/marks.ts';
/** No name that an author imports will be this one. */
const MARKS = 'MatchbookSlides';

function importOfMarks(): RootContent {
  const declaration = {
    type: 'ImportDeclaration',
    specifiers: [{ type: 'ImportNamespaceSpecifier', local: { type: 'Identifier', name: MARKS } }],
    source: { type: 'Literal', value: MARKS_MODULE },
    attributes: [],
  };
  const estree = { type: 'Program', sourceType: 'module', body: [declaration] };
  return { type: 'mdxjsEsm', value: '', data: { estree } } as RootContent;
}

function mark(name: string, attributes: Attributes, children?: RootContent[]): RootContent {
  return jsxElement(`${MARKS}.${name}`, attributes, children);
}

function parentsIn(tree: Root): Parents {
  const parents = new Map<Nodes, Parent>();
  visit(tree, (node, _index, parent) => {
    if (parent) parents.set(node, parent);
  });
  return parents;
}

/** An element that is written on one line stays where it is, and its text is what gets wrapped. */
function nodesOf({ kind, node }: Block): RootContent[] {
  return kind === 'paragraph' && isElement(node) ? node.children : [node];
}

function wrap(blocks: readonly Block[], parents: Parents, name: string, props: Attributes): void {
  for (const [parent, nodes] of Map.groupBy(blocks.flatMap(nodesOf), (one) => parents.get(one))) {
    const siblings = parent?.children ?? [];
    const start = siblings.findIndex((node) => nodes.includes(node));
    const end = siblings.findLastIndex((node) => nodes.includes(node)) + 1;
    siblings.splice(start, end - start, mark(name, props, siblings.slice(start, end)));
  }
}

/** With its code between backticks, as `RichText` takes it. */
function titleOf(node: Nodes): string {
  if (node.type === 'inlineCode') return `\`${node.value}\``;
  return 'children' in node ? node.children.map(titleOf).join('') : toString(node);
}

function markBlocks({ heading, slides, leftOut }: SectionPlan, parents: Parents): void {
  for (const { kind, blocks, settles } of slides) wrap(blocks, parents, 'Slide', { kind, settles });
  // Islands leave themselves out. Astro would still render them inside this mark, and might write
  // the script that wakes every island into what is thrown away.
  const unwanted = leftOut.filter(({ kind }) => kind !== 'quiz' && kind !== 'checklist');
  for (const block of heading ? [heading, ...unwanted] : unwanted)
    wrap([block], parents, 'LeftOut', {});
}

function sectionMark({ section, heading, handsOver }: SectionPlan): RootContent {
  const { kind, id, minutes, nodes } = section;
  const title = heading && titleOf(heading.node);
  const handover = handsOver ? [mark('Handover', {})] : [];
  const attributes = { kind, id, title, minutes: minutes?.toString() };
  return mark('SlideSection', attributes, [...nodes, ...handover]);
}

function markSlides(tree: Root, file: string): void {
  const { sections, unsettled } = planSlides(sectionsOf(tree, file));
  // Imports and definitions stay at the top level, where MDX and other plugins look for them.
  tree.children = [
    importOfMarks(),
    ...tree.children.filter((node) => !isShown(node)),
    ...sections.map(sectionMark),
    ...unsettled.map((id) => mark('PredictionAnswer', { id })),
  ];
  const parents = parentsIn(tree);
  for (const plan of sections) markBlocks(plan, parents);
}

/** It reads the outline, so it runs before any plugin that changes the tree. */
export function slides(chapters: readonly string[]): (tree: Root, file: { path: string }) => void {
  return (tree, { path }) => {
    const slug = slugAt(relative('content', path).replaceAll(sep, '/'));
    if (slug !== undefined && chapters.includes(slug)) markSlides(tree, relative('.', path));
  };
}
