import { expect, test } from 'vitest';
import { diagrams } from './diagrams.ts';

async function render(value) {
  const block = { type: 'code', lang: 'mermaid', value, position: { start: { line: 7 } } };
  const tree = { type: 'root', children: [block] };
  await diagrams()(tree, { path: 'page.mdx' });
  return tree.children[0];
}

const HEAD = 'flowchart TB\naccTitle: A caption\naccDescr: In words\n';

test('a diagram becomes a figure with SVG, a description and a caption', async () => {
  const [svg, caption] = (await render(`${HEAD}a["ポッド"] --> b`)).children;
  expect(svg.attributes[0].value).toMatch(/^<svg.*<desc[^>]*>In words<.*ポッド/s);
  expect(caption.attributes).toMatchObject([{ name: 'set:text', value: 'A caption' }]);
});

test('a diagram with no text alternative, or bad syntax, is named with its line', async () => {
  await expect(render('flowchart TB\na --> b')).rejects.toThrow(/^page\.mdx:7: .*accDescr/);
  await expect(render(`${HEAD}a --> [`)).rejects.toThrow(/^page\.mdx:11: /);
});
