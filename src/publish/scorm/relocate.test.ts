import { expect, test } from 'vitest';
import { relocate, STAND_IN_BASE as BASE } from './relocate.ts';

const moved = (path, text) => relocate(path, Buffer.from(text)).toString();

test.each([
  [`<a href="${BASE}/en/">`, '<a href="../../en/index.html">'],
  [`<a href="${BASE}/en/glossary/#term-pod">`, '<a href="../../en/glossary/index.html#term-pod">'],
  ['<a href="../stack/?a=b/">', '<a href="../stack/index.html?a=b/">'],
  ['<a href="#a/">', '<a href="#a/">'],
  ['<a href="https://example.com/">', '<a href="https://example.com/" target="_blank">'],
  [`<img srcset="${BASE}/a.png 1x, ${BASE}/b.png 2x">`, 'srcset="../../a.png 1x, ../../b.png 2x"'],
  [`<p props="[&quot;${BASE}/en/&quot;]">`, 'props="[&quot;../../en/index.html&quot;]"'],
  [`<astro-island component-url="${BASE}/_astro/a.js">`, 'component-url="../_astro/a.js"'],
  ['<pre>\n\nafter a blank line</pre>', '<pre>\n\nafter a blank line</pre>'],
  [`<template><img src="${BASE}/a.png"></template>`, '<img src="../../a.png">'],
  [`<noscript><img src="${BASE}/a.png"></noscript>`, '<img src="../../a.png">'],
  [`<style>a>b{background:url(${BASE}/a.png)}</style>`, 'a>b{background:url(../../a.png)}'],
  ['<title>x</title>', '<script src="../../lms/page.js"></script></head>'],
])('a page with %s', (before, after) => {
  expect(moved('en/dns/index.html', before)).toContain(after);
});

test('a style sheet reaches its fonts', () => {
  expect(moved('_astro/a.css', `src:url(${BASE}/_astro/f.woff2)`)).toBe(
    'src:url(../_astro/f.woff2)',
  );
});

test.each([`"${BASE}/"+"a"`, `\`${BASE}/\${"a"}\``, `'${BASE}/'.concat('a')`])(
  'a script with %s finds the root as it runs',
  (code) => {
    const body = `return${moved('_astro/a.js', code).replace('import.meta.url', 'url')}`;
    expect(new Function('url', body)('https://lms.example/52/_astro/a.js')).toBe('/52/a');
  },
);

test('an address that would stay absolute stops the packaging', () => {
  expect(() => moved('data.json', `"${BASE}/"`)).toThrow('data.json contains an address');
});
