import type { RootContent } from 'mdast';
import type { MdxJsxFlowElement } from 'mdast-util-mdx-jsx';
import { roleOf } from './components.ts';
import type { Block, BlockKind } from './outline.ts';
import { isElement, lineOf, textProp } from './props.ts';

const PHRASING = new Set(['text', 'inlineCode', 'emphasis', 'strong', 'link']);

function kindOf(node: RootContent): BlockKind {
  if (isElement(node)) return roleOf(node.name).block ?? 'other';
  if (node.type === 'code') return node.lang === 'mermaid' ? 'diagram' : 'code';
  const plainKinds = ['heading', 'paragraph', 'list', 'table'] as const;
  return plainKinds.find((kind) => kind === node.type) ?? 'other';
}

/** Imports, comments and the definitions of links show nothing. */
export function isShown(node: RootContent): boolean {
  if (node.type === 'mdxFlowExpression') return node.data?.estree?.body.length !== 0;
  return !['mdxjsEsm', 'definition', 'footnoteDefinition'].includes(node.type);
}

function nodeBlocks(node: RootContent, outerSlot?: string): Block[] {
  const slot = (isElement(node) ? textProp(node, 'slot') : undefined) ?? outerSlot;
  if (node.type === 'mdxJsxFlowElement' && node.name === 'Fragment') return blocksIn(node, slot);
  return [{ kind: kindOf(node), line: lineOf(node), slot, node }];
}

/** A block for each node. A `<Fragment>` gives way to what it holds. */
export function blocksOf(nodes: readonly RootContent[], slot?: string): Block[] {
  return nodes.filter(isShown).flatMap((node) => nodeBlocks(node, slot));
}

/** Text on the same line as the element's tags has no paragraph, so the element is its block. */
export function blocksIn(element: MdxJsxFlowElement, slot?: string): Block[] {
  const isOneLine = element.children.some(({ type }) => PHRASING.has(type));
  if (isOneLine) return [{ kind: 'paragraph', line: lineOf(element), slot, node: element }];
  return blocksOf(element.children, slot);
}
