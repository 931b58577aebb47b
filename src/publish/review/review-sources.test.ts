import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { listFiles } from '../../course/files/list-files.ts';
import { readOutline } from '../../course/outline/read-outline.ts';
import { folderWith } from '../../course/testing/folder.ts';
import { COMPONENT_FILES, declaredProps } from './page/declared-props.ts';
import { recover } from './page/syntax.ts';
import { listMistakes } from './report.ts';
import { reviewSources } from './review-sources.ts';
import { Review } from './review.ts';
import { CARELESS_COURSE } from './testing/careless-course.ts';

const STARTER = Object.fromEntries(
  listFiles('starter').map((path) => [path, readFileSync(join('starter', path), 'utf8')]),
);
const [PAGE, LAB] = ['content/en/our-labels.mdx', 'content/labs/our-labels/lab.yaml'];
const [QUIZ, TERMS] = ['content/quizzes/en/our-labels.yaml', 'content/glossary/en.yaml'];

async function reviewed(files) {
  const review = new Review(folderWith(files), folderWith({}));
  await reviewSources(review);
  const mistakes = listMistakes(review).map((text) => text.replaceAll(`${review.overlay}/`, ''));
  return { mistakes, copy: review.copy };
}

test('every mistake is reported once, at its line, and the copy has none', async () => {
  const { mistakes, copy } = await reviewed(CARELESS_COURSE);
  // Without the lists of choices, which grow with the course.
  const sentences = mistakes.map((text) => text.replace(/ Choose from: .*|\n[^]*/, ''));
  expect(sentences.join('\n')).toMatchInlineSnapshot(`
    "content/challenges/en.yaml:14: challenge "incident-letter-case" needs text for exactly these goals: only-web, lasts. It has no "trafic".
    content/en/basics.mdx:3: unknown field "minuts". Did you mean "minutes"?
    content/en/basics.mdx:4: layer: not allowed.
    content/en/basics.mdx:7: unknown component "Outptu". Did you mean "Output"?
    content/en/basics.mdx:9: unknown term "team-lable". Did you mean "team-label"?
    content/en/basics.mdx:16: lab "pods": unknown step "lst". Did you mean "list"?
    content/en/basics.mdx:20: "command" of <Output> must be a number in braces, such as {2}.
    content/en/basics.mdx:24: <Output> has no prop "mrk". Did you mean "mark"?
    content/en/basics.mdx:24: lab "pods": unknown step "lsit". Did you mean "list"?
    content/en/basics.mdx:28: <Manifest> is not imported. Add: import { Manifest } from 'matchbook-course/components';
    content/en/basics.mdx:34: {namespace} would be run as code. To show it, put it in backticks.
    content/en/basics.mdx:34: there is no image "./pod.png". Put it next to the page.
    content/en/basics.mdx:36: unknown question "owners".
    content/en/rollouts.mdx:2: put this text in quotes, because it has ": " in it or starts with a symbol.
    content/en/rollouts.mdx:7: <Experiment> has no closing tag. Add </Experiment>, or end the tag with />.
    content/en/rollouts.mdx:11: Unexpected character \`5\` (U+0035) before name. To show < or { as text, put it in backticks or write a backslash before it.
    content/en/rollouts.mdx:13: <pod> has no closing tag. Add </pod>, or end the tag with />. To show < or { as text, put it in backticks or write a backslash before it.
    content/en/rollouts.mdx:15: unknown question "count-pod". Did you mean "count-pods"?
    content/en/rollouts.mdx:21: the diagram does not parse. Unclosed node label: the \`(\` has no closing \`)\`. Add \`)\` to close it.
    content/en/rollouts.mdx:24: <Principle> needs the prop "href".
    content/en/runbook.md:1: a page must be named content/en/SLUG.mdx, where SLUG is lower-case words joined by hyphens.
    content/glossary/en.yaml:9: terms.1.defintion: unknown field.
    content/i18n/en/ours.json:2: unknown message "lab.rn". Did you mean "lab.run"?
    content/i18n/en/ours.json:3: chapter.number: nothing would fill in {n}. Matchbook's text is: Chapter {number}
    content/labs/deploy/lab.yaml:5: "kubectl get deploymnets" failed with status 1. If it is meant to fail, mark it "fails: true".
    content/labs/deploy/lab.yaml:6: "helm install web ./chart" is not modelled by the simulator, though it may work on a real cluster. Use another command.
    content/labs/our-outage/lab.yaml:2: uses.1: not allowed.
    content/labs/our-outage/lab.yaml:3: step: unknown field.
    content/quizzes/en/basics.yaml:7: question "count-pods": the wrong answer "one" matches what the command printed:
    content/quizzes/en/basics.yaml:10: put this text in quotes, because it has ": " in it or starts with a symbol.
    content/quizzes/en/basics.yaml:12: questions.1.options.0.corect: unknown field.
    content/quizzes/en/basics.yaml:14: questions.2: question "which-node" has no right answer. Mark one option "correct: true".
    matchbook.yaml:2: titel: unknown field.
    matchbook.yaml:3: accent: write a colour in quotes, such as "#0b5cad". Without quotes, # starts a comment.
    matchbook.yaml:4: logo: there is no images/logo.png. Give its path relative to matchbook.yaml.
    matchbook.yaml:8: parts.0.chapters.0: unknown chapter "membrship". Did you mean "membership"?
    matchbook.yaml:8: parts.0.chapters.2: unknown chapter "On-Call". To add a chapter, create content/en/SLUG.mdx.
    matchbook.yaml:11: incidents.2: unknown incident "incident-dns". To add one, put its text in content/challenges/en.yaml."
  `);

  const files = listFiles(copy).map((path) => [path, readFileSync(join(copy, path), 'utf8')]);
  const withoutPlaces = files.map(([path, text]) => [path, text.replace(/ data-place=".*?"/g, '')]);
  expect((await reviewed(Object.fromEntries(withoutPlaces))).mistakes).toEqual([]);
  expect(readOutline('rollouts', 'en', join(copy, 'content')).sections).not.toEqual([]);
});

test('the starter has no mistakes, even as Windows saves it', async () => {
  const saved = Object.entries(STARTER).map(([path, text]) => [
    path,
    Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  ]);
  expect((await reviewed(Object.fromEntries(saved))).mistakes).toEqual([]);
});

test.each([
  [PAGE, '</Experiment>', '', 14, '<Experiment> has no closing tag'],
  [PAGE, '</Experiment>', '</Experimnt>', 14, '<Experiment> has no closing tag'],
  [PAGE, '<Experiment id="unclaimed">', '', 31, '</Experiment> closes no tag'],
  [PAGE, 'title="Find the Pod with no team"', 'title="Find it', 20, 'no closing quote'],
  [PAGE, 'Term } from', 'Term from', 8, 'does not parse'],
  [
    PAGE,
    "'matchbook-course/components'",
    "'matchbook/components'",
    8,
    "import from 'matchbook-course/",
  ],
  [PAGE, '<Output ', '<Outptu ', 29, 'Did you mean <Output>?'],
  [PAGE, '<Lab id="our-labels"', '<Lab lab="our-labels"', 20, 'Did you mean "id"?'],
  [PAGE, "{['team-label']}", '"team-label"', 39, 'must be a list in braces'],
  [PAGE, 'title:', 'titel:', 2, 'Did you mean "title"?'],
  [PAGE, 'This chapter', '<!-- a -->', 18, 'to create a comment in MDX'],
  [LAB, '-f pods.yaml', '-f lost.yaml', 3, 'failed with status 1'],
  [LAB, '-L team', '--profile=cpu', 7, 'is not modelled by the simulator'],
  [LAB, 'kubectl get pods -L team', 'python3 2>/dev/null', 7, 'is not modelled by the simulator'],
  [LAB, 'kubectl get pods -L team', 'terraform plan', 7, 'needs an add-on'],
  [LAB, '  - id: find', '\t- id: find', 8, ''],
  [QUIZ, 'step: find', 'step: fnd', 8, 'has no step "fnd"'],
  [QUIZ, '    options:', '   options:', 9, ''],
  [TERMS, 'version: 1\n', '', 1, 'version: missing'],
  [TERMS, 'version: 1', 'version: "1"', 1, 'without quotes'],
  [TERMS, 'version: 1', '```yaml\nversion: 1', 1, 'Markdown fence'],
  ['matchbook.yaml', 'version: 1', 'version: [1', 3, ''],
])('%s with %j as %j is one mistake', async (path, from, to, line, cause) => {
  const { mistakes } = await reviewed({ ...STARTER, [path]: STARTER[path].replace(from, to) });
  expect(mistakes).toEqual([expect.stringContaining(cause)]);
  expect(mistakes[0]).toContain(`${path}:${line}: `);
  if (cause.includes('modelled')) expect(mistakes[0]).not.toContain('fails');
});

test('a file that replaces ours is blamed for the questions that our chapter then lacks', async () => {
  const { [QUIZ]: quiz, ...others } = STARTER;
  const { mistakes } = await reviewed({
    ...others,
    'matchbook.yaml': 'version: 1\nhidden: [stack, selectors, ownership, dns, coredns, terraform]',
    'content/quizzes/en/membership.yaml': quiz,
  });
  expect(mistakes).toEqual([
    expect.stringMatching(
      /^content\/quizzes\/en\/membership\.yaml:1: .*chapter membership still asks/,
    ),
  ]);
});

test("each component's props can be read from its source", () => {
  for (const name of COMPONENT_FILES.keys()) declaredProps(name);
  expect(declaredProps('Lab').get('settles')).toMatchObject({ isOptional: true, type: 'string' });
  const { accepts } = declaredProps('Playground').get('scenarios');
  expect(accepts([{ lab: 'a', title: 'b', hint: 'c' }])).toBe(true);
  expect(accepts([{ lab: 'a', title: 'b' }])).toBe(false);
});

test('whatever is typed into a page, its recovery keeps every line in place', async () => {
  const page = STARTER[PAGE];
  const slip = fc.constantFrom('<', '>', '{', '}', '"', '</a>', '<B>', '\n', '\n\n');
  await fc.assert(
    fc.property(fc.nat(page.length), slip, (at, typed) => {
      const original = page.slice(0, at) + typed + page.slice(at);
      const { text, tree, findings } = recover(original);
      const lengths = (one) => one.split('\n').map(({ length }) => length);
      expect(lengths(text)).toEqual(lengths(original));
      expect(findings.length > 0).toBe(!tree || text !== original);
    }),
    { numRuns: 20 },
  );
});
