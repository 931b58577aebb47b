import { existsSync, readFileSync } from 'node:fs';
import { readIncident } from '../src/course/challenges/read-incident.ts';
import { questionsOf } from './support/complete-book.ts';
import { readBook, squeeze } from './support/read-book.ts';
import { teamFolder } from './support/team.ts';
import { expect, test } from './support/test.ts';
import { expectWellSet } from './support/well-set.ts';

const CONFIG = `version: 1
title: Platform school
languages: [en]
parts:
  - { name: Monday, chapters: [our-labels, membership] }
hidden: [stack, selectors, ownership, dns, coredns, terraform, playground, audit]
incidents: [incident-debug-pod]
`;

const CHAPTER = `---
title: Our labels
---

import { SpeakerNotes } from 'matchbook-course/components';

## Who owns what

Every Pod has a team.

<SpeakerNotes minutes={7}>Ask who has met a Pod with no team.</SpeakerNotes>

## Exceptions

There are none.
`;

test("a team's guide has its agendas, notes, answers and incidents @release", async () => {
  test.setTimeout(900_000);
  const team = teamFolder();
  try {
    team.write('matchbook.yaml', CONFIG);
    team.write('content/en/our-labels.mdx', CHAPTER);
    team.write(
      'mine.yaml',
      'version: 1\nday: { start: "9:00", minutes: 60 }\nagendas: [{ id: a, name: A, chapters: [dns] }]',
    );
    const refused = team.matchbook(
      'pdf',
      '--trainer',
      '--agendas',
      'mine.yaml',
      '--out',
      'guide.pdf',
    );
    expect(refused.stderr).toContain('mine.yaml: agenda "a": unknown chapter "dns"');
    expect(existsSync(team.path('guide.pdf'))).toBe(false);

    const run = team.matchbook('pdf', '--trainer', '--paper', 'letter', '--out', 'guide.pdf');
    expect(run.status, run.stderr).toBe(0);
    const bytes = readFileSync(team.path('guide.pdf'));
    await test.info().attach('guide.pdf', { body: bytes, contentType: 'application/pdf' });
    const guide = await readBook(new Uint8Array(bytes));
    const pageOf = (name) => guide.bookmarks.find(({ title }) => title.endsWith(name)).to;

    expect(guide.title).toBe('Platform school: Trainer’s guide');
    expectWellSet(guide, 'letter');
    expect(guide.text).toContain(
      squeeze(`9:00 Our labels ≈8 ${pageOf('Our labels')} 9:08 One Pod`),
    );
    expect(guide.find('Ask who has met a Pod with no team.')).toEqual([pageOf('Our labels')]);
    expect(guide.find('en/slides/membership/')).toEqual([pageOf('One Pod, two selectors')]);
    expect(guide.text).toContain(squeeze('Wrong answer: “The stray was rejected.”'));

    const { symptom, hints, signs, debrief } = readIncident('incident-debug-pod', 'en').forms[0]
      .wording;
    const questions = questionsOf('membership');
    expect(questions.length).toBeGreaterThan(10);
    const expected = [
      ...questions.flatMap(({ prompt, options }) => [prompt, ...options.map(({ why }) => why)]),
      symptom,
      ...hints,
      ...Object.values(signs),
      debrief,
      'kubectl label pod debug traffic=off',
    ];
    expect(expected.filter((text) => !guide.text.includes(squeeze(text)))).toEqual([]);
  } finally {
    team.remove();
  }
});
