import type { Nodes } from 'mdast';
import type { MdxJsxAttribute, MdxJsxFlowElement, MdxJsxTextElement } from 'mdast-util-mdx-jsx';

export type Element = MdxJsxFlowElement | MdxJsxTextElement;

export function isElement(node: Nodes): node is Element {
  return node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement';
}

export function lineOf(node: Nodes): number {
  return node.position?.start.line ?? 1;
}

/** A prop's value, or the items of its array. Whatever is computed is `undefined`. */
export function literalsOf(element: Element, prop: string): unknown[] {
  const attribute = element.attributes.find(
    (one): one is MdxJsxAttribute => one.type === 'mdxJsxAttribute' && one.name === prop,
  );
  if (!attribute) return [];
  if (typeof attribute.value === 'string') return [attribute.value];

  const statement = attribute.value?.data?.estree?.body[0];
  if (statement?.type !== 'ExpressionStatement') return [undefined];
  const { expression } = statement;
  const items = expression.type === 'ArrayExpression' ? expression.elements : [expression];
  return items.map((item) => (item?.type === 'Literal' ? item.value : undefined));
}

export function textProp(element: Element, prop: string): string | undefined {
  const [value] = literalsOf(element, prop);
  return typeof value === 'string' ? value : undefined;
}
