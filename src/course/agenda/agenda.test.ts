import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { resolveCourse } from '../course.ts';
import { readOutline } from '../outline/read-outline.ts';
import { folderWith } from '../testing/folder.ts';
import { agendaFaults } from './check-agendas.ts';
import { estimateMinutes, lessonOf } from './lesson.ts';
import { readAgendas } from './read-agendas.ts';
import { readSyllabus } from './syllabus.ts';
import { agendaDays, courseDays } from './timetable.ts';

const ours = readSyllabus(resolveCourse('.'), 'en');
const { agendas, day } = readAgendas();
const [ninety, oneDay, twoDays] = agendas;

const nameOf = (slot) => slot.lesson?.slug ?? slot.incident?.id ?? slot.kind;
const taught = (days) =>
  days.flatMap(({ slots }) => slots.filter((slot) => slot.lesson ?? slot.incident).map(nameOf));
const lessonsNamed = (...slugs) =>
  slugs.map((slug) => ours.lessons.find((one) => one.slug === slug));

function teamLesson(slug, body) {
  return lessonOf(readOutline(slug, 'en', folderWith({ [`en/${slug}.mdx`]: body })));
}

function ownAgendas(yaml) {
  const text = `version: 1\nday: { start: "10:00", minutes: 120 }\n${yaml}`;
  return readAgendas(join(folderWith({ 'agendas.yaml': text }), 'agendas.yaml'));
}

describe('our agendas', () => {
  test('name only what the course has', () => {
    expect(agendaFaults(agendas, ours)).toEqual([]);
  });

  test.each([
    [ninety, [90]],
    [oneDay, [480]],
    [twoDays, [480, 480]],
  ])('$id fits its length, and nearly fills it', (agenda, lengths) => {
    const days = agendaDays(agenda, day, ours);
    expect(days).toHaveLength(lengths.length);
    for (const [index, { slots }] of days.entries()) {
      const minutes = slots.reduce((sum, slot) => sum + slot.minutes, 0);
      expect(minutes).toBeLessThanOrEqual(lengths[index]);
      expect(minutes).toBeGreaterThan(lengths[index] * 0.95);
      expect(slots.filter((slot) => slot.isEstimate)).toEqual([]);
    }
  });

  test('a whole day has every break, within half an hour of its time', () => {
    const days = [oneDay, twoDays].flatMap((agenda) => agendaDays(agenda, day, ours));
    for (const { slots } of days) {
      const breaks = slots.filter(({ kind }) => kind === 'break' || kind === 'lunch');
      const drifts = breaks.map(({ start }, index) => Math.abs(start - day.breaks[index].around));
      expect(drifts.map((drift) => drift <= 30)).toEqual([true, true, true]);
    }
  });

  test('the whole course teaches each chapter once, in days that fit', () => {
    const days = courseDays(day, ours);
    const slugs = ours.lessons.map(({ slug }) => slug);
    expect(taught(days).filter((name) => slugs.includes(name))).toEqual(slugs);
    expect(Math.min(...days.map(({ spare }) => spare))).toBeGreaterThanOrEqual(0);
  });
});

describe("in a team's course", () => {
  test('an agenda follows its order, and drops a hidden chapter with its incidents', () => {
    const lessons = lessonsNamed('dns', 'membership', 'selectors');
    expect(taught(agendaDays(oneDay, day, { ...ours, lessons }))).toEqual([
      'dns',
      'incident-host-network',
      'membership',
      'incident-debug-pod',
      'selectors',
    ]);
  });

  test('an incident waits for the last chapter that it needs', () => {
    const lessons = lessonsNamed('ownership', 'stack', 'membership');
    expect(taught(agendaDays(twoDays, day, { ...ours, lessons })).at(-1)).toBe('incident-webhook');
  });

  test('an agenda with none of its chapters has no days', () => {
    expect(agendaDays(ninety, day, { ...ours, lessons: lessonsNamed('dns') })).toEqual([]);
  });

  test('a rewritten chapter is taught whole, and the overrun is reported', () => {
    const long = teamLesson('selectors', 'Text.\n\n<SpeakerNotes minutes={100}>Go.</SpeakerNotes>');
    const [only] = agendaDays(ninety, day, { ...ours, lessons: [long] });
    expect(only.spare).toBe(-20);
  });

  test('each part starts a day, and a long one goes on to another', () => {
    const own = teamLesson('our-labels', 'Text.\n\n<Lab id="one" />\n\n<Checkpoint id="why" />');
    const lessons = [own, ...ours.lessons.slice(0, 7)];
    const parts = [
      { name: { en: 'Monday' }, chapters: ['our-labels'] },
      { name: { en: 'The rest' }, chapters: lessons.slice(1).map(({ slug }) => slug) },
    ];
    const days = courseDays(day, { ...ours, parts, lessons });
    expect(days.map(({ part, continuesPart }) => [part.en, continuesPart])).toEqual([
      ['Monday', false],
      ['The rest', false],
      ['The rest', true],
    ]);
    expect(days[0].slots).toMatchObject([{ start: 540, minutes: 8, isEstimate: true }]);
  });
});

test('without its notes, each of our chapters would be estimated to within a fifth', () => {
  for (const { slug, minutes, sections } of ours.lessons) {
    const estimate = sections.reduce((sum, { section }) => sum + estimateMinutes(section), 0);
    expect(Math.abs(estimate / minutes - 1), slug).toBeLessThan(0.2);
  }
});

describe("a trainer's own file", () => {
  test('can be the example in the manual, which fits its afternoon', () => {
    const [, example] = /```yaml\n([^]*?)```/.exec(readFileSync('docs/workshop.md', 'utf8'));
    const own = readAgendas(join(folderWith({ 'agendas.yaml': example }), 'agendas.yaml'));
    expect(agendaFaults(own.agendas, ours)).toEqual([]);
    const [afternoon] = agendaDays(own.agendas[0], own.day, ours);
    expect(afternoon.slots[0]).toMatchObject({ kind: 'welcome', start: 13 * 60 });
    expect(afternoon.spare).toBeGreaterThanOrEqual(0);
  });

  test('is told every name that would be left out', () => {
    const own = ownAgendas(`agendas:
      - id: mine
        name: Mine
        chapters: [nope, dns, dns, { chapter: stack, sections: [quiz, layer] }]
        incidents: [incident-nope, incident-refused]`);
    expect(agendaFaults(own.agendas, ours).map((fault) => fault.split('.')[0])).toEqual([
      'agenda "mine": unknown chapter "nope"',
      'agenda "mine": chapter "dns" is listed twice',
      'agenda "mine": in chapter "stack", unknown section "layer"',
      'agenda "mine": unknown incident "incident-nope"',
      'agenda "mine": incident "incident-refused" needs the chapter "traffic"',
    ]);
  });

  test.each(['9', '"25:00"', '"9.30"'])('cannot start at %s', (start) => {
    const agenda = `{ id: a, name: A, chapters: [dns], day: { start: ${start}, minutes: 60 } }`;
    expect(() => ownAgendas(`agendas: [${agenda}]`)).toThrow(/agendas\.yaml.*time of day/s);
  });
});
