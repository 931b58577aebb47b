import type { RootContent } from 'mdast';
import type { MdxJsxFlowElement } from 'mdast-util-mdx-jsx';

/** An element for a plugin to put in the tree. An attribute that is `undefined` is left out. */
export function jsxElement(
  name: string,
  attributes: Record<string, string | undefined> = {},
  children: RootContent[] = [],
): MdxJsxFlowElement {
  return {
    type: 'mdxJsxFlowElement',
    name,
    attributes: Object.entries(attributes)
      .filter(([, value]) => value !== undefined)
      .map(([attribute, value]) => ({ type: 'mdxJsxAttribute', name: attribute, value })),
    children: children as MdxJsxFlowElement['children'],
  };
}
