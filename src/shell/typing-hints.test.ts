import { expect, it } from 'vitest';
import { Shell } from './shell.ts';

it.each([
  ['kubectl get\u00A0pods', 'column 12 holds U+00A0, which only looks like an ordinary space.'],
  ["kubectl 'get' \\\n 'a'\u00A0pods", 'line 2, column 5 holds U+00A0'],
  ['kubectl\u3000get pods', 'U+3000, which only looks like an ordinary space.'],
  ['kubectl get pods -l ‘app’', 'U+2018, which only looks like a straight quote.'],
  ['kubectl get pods –l app', 'U+2013, which only looks like a hyphen.'],
  ['kubectl get pods -l app＝web', 'U+FF1D, which only looks like its half-width form.'],
  ['kubectl create deployment web \\ ', 'a space after the last \\ keeps'],
  ['kubectl apply -f - <<EOF\nkind: Pod\nEOF \n', 'a space after EOF keeps'],
])('names what is wrong with %j', async (line, hint) => {
  expect((await new Shell().run(line)).stderr).toContain(hint);
});

it.each(['echo a\u3000b', "kubectl get pod 'a\u00A0b'", 'echo – | grep none'])(
  'says nothing about %j',
  async (line) => {
    expect((await new Shell().run(line)).stderr).not.toContain('matchbook:');
  },
);
