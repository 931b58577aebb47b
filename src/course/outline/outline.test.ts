import { expect, test } from 'vitest';
import { folderWith } from '../testing/folder.ts';
import { embedsOf } from './outline.ts';
import { readOutline } from './read-outline.ts';

const PAGE = `---
title: One
minutes: 12
---

import { Lab } from 'matchbook-course/components';

<Conclusion>It depends on the <Term id="selector">selector</Term>.</Conclusion>

<Prediction id="guess" />

<SpeakerNotes minutes={2}>Take a vote.</SpeakerNotes>

<Experiment id="stray">

## A \`stray\` Pod

{/* not shown */}

<Tabs><TabItem label="a"><PlanLab lab="count" /></TabItem></Tabs>

| a | b |
| - | - |

<SpeakerNotes minutes={3}>Run it.</SpeakerNotes>

\`\`\`mermaid
flowchart TB
\`\`\`

<SpeakerNotes minutes={4}>Draw it.</SpeakerNotes>

</Experiment>

<Situation id="work" from="A colleague" question="half-right">

<Fragment slot="report">It is *fine*.</Fragment>
<Fragment slot="answer">
  Look:

  <Output lab="stray" step="check" />
</Fragment>

</Situation>

A link between sections.

## Summary

- One point

### Detail
`;

function outlineOf(page = PAGE) {
  return readOutline('one', 'ja', folderWith({ 'en/one.mdx': page }));
}

test('a page divides into sections, and each into blocks', () => {
  const { sections, ...chapter } = outlineOf();
  expect(chapter).toMatchObject({ title: 'One', readingMinutes: 12 });
  const shape = sections.map(({ kind, id, title, minutes, blocks }) => [
    [kind, id, title, minutes].filter(Boolean).join(' / '),
    blocks.map((block) => [block.slot, block.kind].filter(Boolean).join(':')).join(' '),
  ]);
  expect(shape).toEqual([
    ['conclusion', 'paragraph'],
    ['prediction / guess / 2', 'question speaker-notes'],
    [
      'experiment / stray / A stray Pod / 7',
      'heading other table speaker-notes diagram speaker-notes',
    ],
    ['situation / work', 'report:paragraph answer:paragraph answer:result'],
    ['prose', 'paragraph'],
    ['prose / Summary', 'heading list heading'],
  ]);
});

test('ids are found at any depth, with their lines', () => {
  expect(embedsOf(outlineOf())).toEqual([
    { kind: 'term', id: 'selector', line: 8 },
    { kind: 'prediction', id: 'guess', line: 10 },
    { kind: 'lab', id: 'plan/count', line: 20 },
    { kind: 'checkpoint', id: 'half-right', line: 35 },
  ]);
});

test.each(['"2"', '{0}', '{1.5}', '{time}'])('minutes=%s is refused, with its line', (value) => {
  expect(() => outlineOf(PAGE.replace('{2}', value))).toThrow(/one\.mdx:12: "minutes" of/);
});
