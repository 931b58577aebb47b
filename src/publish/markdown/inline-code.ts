import type { InlineCode, Root } from 'mdast';
import { visit } from 'unist-util-visit';
import { isLabel, splitAtFlags } from '../../course/messages/inline-code.ts';

function drawingOf(code: string): InlineCode['data'] {
  if (isLabel(code)) return { hProperties: { className: ['chip'] } };
  const properties = { className: ['flag'] };
  return {
    hChildren: splitAtFlags(code).map((value, index) => {
      const text = { type: 'text', value } as const;
      if (index % 2 === 0) return text;
      return { type: 'element', tagName: 'span', properties, children: [text] };
    }),
  };
}

/** Draws `key=value` in prose and tables as a label chip, and keeps a flag's name on one line. */
export function inlineCode(): (tree: Root) => void {
  return (tree) => {
    visit(tree, 'inlineCode', (node) => {
      node.data = drawingOf(node.value.replaceAll('\n', ' '));
    });
  };
}
