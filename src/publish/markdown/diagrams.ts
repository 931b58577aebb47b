import { relative } from 'node:path';
import type { Code, Parent, Root } from 'mdast';
import type { MdxJsxFlowElement } from 'mdast-util-mdx-jsx';
import mermaid from 'mermaid';
import { visit } from 'unist-util-visit';
import { AuthorError, type Mistake } from '../../course/files/author-error.ts';
import { jsxElement } from './jsx-element.ts';

mermaid.initialize({
  startOnLoad: false,
  theme: 'base',
  flowchart: { nodeSpacing: 16, rankSpacing: 32, padding: 8, minNodeWidth: 40, wrappingWidth: 320 },
});

function declared(source: string, keyword: string): string | undefined {
  return new RegExp(`^\\s*${keyword}:(.+)$`, 'm').exec(source)?.[1]?.trim();
}

/** Mermaid counts lines from the start of the diagram. */
function syntaxMistake(error: unknown, file: string, fenceLine: number): Mistake {
  const message = error instanceof Error ? error.message : String(error);
  const [, line = 0, detail = message] =
    /^Error at line (\d+), column \d+: (.*)/.exec(message) ?? [];
  return { file, line: fenceLine + Number(line), cause: `the diagram does not parse. ${detail}` };
}

export async function figureFor(block: Code, id: string, file: string): Promise<MdxJsxFlowElement> {
  const line = block.position?.start.line ?? 1;
  const caption = declared(block.value, 'accTitle');
  const cause =
    'a diagram needs an "accTitle:" line for its caption and an "accDescr:" line that describes it in words.';
  const mistakes = caption && declared(block.value, 'accDescr') ? [] : [{ file, line, cause }];

  const { svg } = await mermaid.render(id, block.value).catch((error: unknown) => {
    throw new AuthorError([...mistakes, syntaxMistake(error, file, line)]);
  });
  if (!caption || mistakes.length > 0) throw new AuthorError(mistakes);
  return jsxElement('figure', { class: 'diagram not-content' }, [
    jsxElement('Fragment', { 'set:html': svg }),
    jsxElement('figcaption', { 'set:text': caption }),
  ]);
}

/** Turns ```mermaid blocks into inline SVG, whose colours come from the page's theme. */
export function diagrams(): (tree: Root, file: { path: string }) => Promise<void> {
  return async (tree, file) => {
    const blocks: { block: Code; index: number; parent: Parent }[] = [];
    visit(tree, 'code', (block, index, parent) => {
      if (block.lang === 'mermaid' && parent && index !== undefined) {
        blocks.push({ block, index, parent });
      }
    });

    for (const [number, { block, index, parent }] of blocks.entries()) {
      const id = `diagram-${number + 1}`;
      parent.children[index] = await figureFor(block, id, relative('.', file.path));
    }
  };
}
