import { expect, test } from 'vitest';
import { lessonOf } from '../../../course/agenda/lesson.ts';
import { readAgendas } from '../../../course/agenda/read-agendas.ts';
import { readCatalogue } from '../../../course/messages/read-catalogue.ts';
import { readOutline } from '../../../course/outline/read-outline.ts';
import { folderWith } from '../../../course/testing/folder.ts';
import { settingOf } from '../compose/setting.ts';
import { agendasPart } from './agendas.ts';

function teamAgendas() {
  const content = folderWith({
    'en/dns.mdx':
      '---\ntitle: Names\n---\n\n## One\n\n<SpeakerNotes minutes={400}>Go.</SpeakerNotes>',
    'en/ours.mdx': '---\ntitle: <b>Ours</b>\n---\n\nText.\n\n<Lab id="one" />',
  });
  const syllabus = {
    parts: [
      { name: { en: 'Monday' }, chapters: ['ours'] },
      { name: { en: 'Tuesday' }, chapters: ['dns'] },
    ],
    lessons: ['ours', 'dns'].map((slug) => lessonOf(readOutline(slug, 'en', content))),
    incidents: [],
  };
  return agendasPart(readAgendas(), syllabus, settingOf({ catalogue: readCatalogue }, 'en'));
}

const textOf = (index) =>
  teamAgendas().content.find('.agenda').eq(index).text().replace(/\s+/g, ' ');

test('an agenda with none of its chapters is not printed', () => {
  expect(teamAgendas().sections.map(({ title }) => title)).toEqual([
    'One day',
    'Two days',
    'The whole course',
  ]);
});

test('an agenda says what it lacks, what to examine and by how much it runs over', () => {
  expect(textOf(0)).toContain('lacks some of the agenda’s chapters');
  expect(textOf(0)).toContain('Not on this agenda: “<b>Ours</b>”.');
  expect(textOf(0)).toContain('--chapters dns.');
  expect(textOf(0)).toMatch(/18:10End, 70 minutes late/);
});

test("the whole course has the team's parts, and marks an estimate", () => {
  expect(textOf(2)).toMatch(
    /Monday .*9:00<b>Ours<\/b>≈6.* Tuesday .*9:00Names400.* is an estimate/,
  );
});
