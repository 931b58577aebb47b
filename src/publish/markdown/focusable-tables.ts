import type { Root } from 'mdast';
import { visit } from 'unist-util-visit';

/** On a narrow screen a table scrolls, and a keyboard can only scroll what takes the focus. */
export function focusableTables(): (tree: Root) => void {
  return (tree) => {
    visit(tree, 'table', (node) => {
      node.data = { hProperties: { tabIndex: 0 } };
    });
  };
}
