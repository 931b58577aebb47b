import { expect, test } from 'vitest';
import { folderWith } from '../../course/testing/folder.ts';
import { checkSite } from './check-site.ts';

function faultsOf(html) {
  const files = { 'en/a/index.html': html, 'en/b/index.html': '<p id="節">', 'app.js': '' };
  return checkSite(folderWith(files), '/base/').map(({ cause }) => cause);
}

test('sound links, outside links and asterisks in code pass', () => {
  const html = `<script src="/base/app.js"></script><a href="../b/#節"></a><a href="/base/en/b"></a>
    <a href="https://kubernetes.io/"></a><code>a ** b</code>`;
  expect(faultsOf(html)).toEqual([]);
});

test.each([
  ['<a href="../c/">', 'broken link "../c/": there is no such page'],
  ['<a href="../b/#nowhere">', 'that page has no section "nowhere"'],
  ['<a href="/en/b/">', 'broken link "/en/b/"'],
  ['<a href="../100%/">', 'broken link "../100%/"'],
  ['<a href="https://">', 'broken link "https://"'],
  ['<img src="https://example.com/a.png">', 'would be fetched from another origin'],
  ['<link rel="stylesheet" href="//example.com/a.css">', 'would be fetched from another origin'],
  ['<p id="x"></p><p id="x"></p>', 'duplicate id "x"'],
  ['<p>これは**「Pod」**を</p>', '"**" did not become bold'],
])('%s is a fault', (html, cause) => {
  expect(faultsOf(html)).toEqual([expect.stringContaining(cause)]);
});
