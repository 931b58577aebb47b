import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readOutline } from '../outline/read-outline.ts';
import { folderWith } from '../testing/folder.ts';
import { planSlides } from './plan-slides.ts';

function planOf(...blocks) {
  const content = folderWith({ 'en/one.mdx': blocks.join('\n\n') });
  return planSlides(readOutline('one', 'en', content).sections);
}

function slidesOf(...blocks) {
  return planOf(...blocks).sections.flatMap(({ slides }) =>
    slides.map(({ kind, blocks }) => `${kind}: ${blocks.map((block) => block.kind).join(' ')}`),
  );
}

const OUTPUT = '<Output lab="a" step="b" />';
const LAB = '<Lab id="a" settles="guess" />';
const NOTES = '<SpeakerNotes>Ask.</SpeakerNotes>';
const QUIZ = "<Quiz questions={['a']} />";

test('a paragraph has a slide to itself, unless it leads into what follows', () => {
  expect(
    slidesOf(
      '## Title',
      'One.',
      'Two:',
      NOTES,
      '- a',
      '三つ：',
      '| a |\n| - |',
      '次です。',
      OUTPUT,
    ),
  ).toEqual([
    'text: paragraph',
    'text: paragraph list',
    'table: paragraph table',
    'listing: paragraph result',
  ]);
});

test('a subheading stays with its text, and nothing shares a lab’s slide', () => {
  expect(slidesOf('## Title', '### Detail', 'Try it:', LAB)).toEqual([
    'text: heading paragraph',
    'lab: lab',
  ]);
});

test('a comparison keeps its cases, and its answer is on slides', () => {
  const left = `<Fragment slot="left">${OUTPUT}</Fragment>`;
  const answer = '<Fragment slot="answer">\nOne.\n\nTwo.\n</Fragment>';
  expect(slidesOf('<Compare id="c">', '## Title', left, answer, '</Compare>')).toEqual([
    'text: paragraph',
    'text: paragraph',
  ]);
});

test('what suits a reader alone is left out, and the room is sent to a quiz', () => {
  const { sections } = planOf('## Yours', 'Run these.', '<OwnCluster />', '## Quiz', QUIZ);
  expect(sections).toMatchObject([
    { slides: [], leftOut: [{ kind: 'paragraph' }, { kind: 'checklist' }], handsOver: false },
    { slides: [], leftOut: [{ kind: 'quiz' }], handsOver: true },
  ]);
  expect(planOf('## Yours', '<OwnCluster />', NOTES).sections[0].handsOver).toBe(true);
});

test('the heading of a list of terms is left out with it', () => {
  expect(planOf('## Terms', '<Glossary />', 'What next?').sections).toMatchObject([
    { heading: undefined, leftOut: [{ kind: 'heading' }, { kind: 'glossary' }], slides: [{}] },
  ]);
});

test('a prediction is answered after its lab, or else at the end', () => {
  const plan = planOf('<Prediction id="guess" />', '<Prediction id="other" />', LAB);
  expect(plan.sections[2].slides[0].settles).toBe('guess');
  expect(plan.unsettled).toEqual(['other']);
});

test('every block but a note is a title, on one slide, or left out', async () => {
  const block = fc.constantFrom(
    '## A',
    '### B',
    'C.',
    'D:',
    '- e',
    '> f',
    OUTPUT,
    LAB,
    NOTES,
    QUIZ,
  );
  const property = fc.property(fc.array(block, { maxLength: 12 }), (blocks) => {
    for (const { section, heading, slides, leftOut } of planOf(...blocks).sections) {
      const placed = [heading ?? [], ...slides.map((slide) => slide.blocks), leftOut].flat();
      expect(placed.toSorted((left, right) => left.line - right.line)).toEqual(
        section.blocks.filter(({ kind }) => kind !== 'speaker-notes'),
      );
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});
