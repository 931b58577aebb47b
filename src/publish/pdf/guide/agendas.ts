import type { Day, Slot } from '../../../course/agenda/days.ts';
import type { Lesson } from '../../../course/agenda/lesson.ts';
import type { Agenda, Agendas } from '../../../course/agenda/read-agendas.ts';
import type { Syllabus } from '../../../course/agenda/syllabus.ts';
import { agendaDays, courseDays, INCIDENT_MINUTES } from '../../../course/agenda/timetable.ts';
import { textIn } from '../../../course/localised-text.ts';
import { listIn } from '../../../course/messages/translate.ts';
import { anchorOf, pageNumber } from '../compose/anchors.ts';
import { markup, richText, type Markup } from '../compose/markup.ts';
import { plainPart, type Entry, type Part } from '../compose/part.ts';
import type { Setting } from '../compose/setting.ts';
import { sectionName, slideAddress } from './section-name.ts';
import { clockTime, minutesText } from './times.ts';

interface NamedDay extends Day {
  readonly name?: string | undefined;
}

interface Timetable extends Entry {
  readonly about?: string | undefined;
  readonly days: readonly NamedDay[];
  readonly remarks: readonly string[];
}

function lessonCell({ title, isWhole, sections }: Lesson, { t }: Setting): Markup {
  const names = sections.map((one) => markup`<li>${sectionName(one, t)} ${slideAddress(one)}</li>`);
  const chosen = markup`<div class="agenda-sections">${t('guide.only')} <ul>${names}</ul></div>`;
  return markup`<b>${title}</b>${!isWhole && chosen}`;
}

function describe(slot: Slot, setting: Setting): { what: Markup | string; anchor?: string } {
  const { t } = setting;
  if (slot.kind === 'lesson')
    return { what: lessonCell(slot.lesson, setting), anchor: anchorOf(slot.lesson.slug) };
  if (slot.kind !== 'incident') return { what: t(`guide.item.${slot.kind}`) };
  const { id, title } = slot.incident;
  return { what: t('guide.item.incident', { title }), anchor: anchorOf('incidents', id) };
}

function slotRow(slot: Slot, setting: Setting): Markup {
  const { what, anchor } = describe(slot, setting);
  const page = anchor && markup`<a href="#${anchor}" data-pointer>${pageNumber(anchor)}</a>`;
  return markup`<tr data-item="${slot.kind}">
    <td>${clockTime(slot.start)}</td><td>${what}</td><td>${minutesText(slot)}</td><td>${page}</td>
  </tr>`;
}

function dayTable({ name, slots, end, spare }: NamedDay, setting: Setting): Markup {
  const { t } = setting;
  const columns = (['time', 'item', 'minutes', 'page'] as const).map(
    (column) => markup`<th>${t(`guide.column.${column}`)}</th>`,
  );
  const count = Math.abs(spare);
  const ending =
    count === 0 ? t('guide.end') : t(spare > 0 ? 'guide.spare' : 'guide.over', { count });
  return markup`<div class="agenda-day">
    ${name && markup`<h3>${name}</h3>`}
    <table>
      <thead><tr>${columns}</tr></thead>
      <tbody>
        ${slots.map((slot) => slotRow(slot, setting))}
        <tr data-item="${spare < 0 ? 'over' : 'end'}"><td>${clockTime(end)}</td><td colspan="3">${ending}</td></tr>
      </tbody>
    </table>
  </div>`;
}

function remarksOnDays(days: readonly Day[], { t }: Setting): string[] {
  const slots = days.flatMap((day) => day.slots);
  const taught = slots.flatMap((slot) =>
    slot.kind === 'lesson' && slot.lesson.isWhole ? slot.lesson.slug : [],
  );
  const hasExam = taught.length > 0 && slots.some(({ kind }) => kind === 'exam');
  return [
    slots.some(({ isEstimate }) => isEstimate) && t('guide.estimated'),
    hasExam && t('guide.examChapters', { chapters: taught.join(',') }),
  ].filter((remark) => remark !== false);
}

function timetableMarkup(
  { anchor, title, about, days, remarks }: Timetable,
  setting: Setting,
): Markup {
  const all = [...remarksOnDays(days, setting), ...remarks];
  return markup`<section class="agenda">
    <h2 id="${anchor}">${title}</h2>
    ${about && markup`<p>${about}</p>`}
    ${days.map((day) => dayTable(day, setting))}
    ${all.map((remark) => markup`<p class="agenda-remark">${richText(remark)}</p>`)}
  </section>`;
}

function hasEveryChapter({ chapters }: Agenda, { lessons }: Syllabus): boolean {
  return chapters.every(({ chapter }) => lessons.some(({ slug }) => slug === chapter));
}

function remarksOnChapters(
  { chapters }: Agenda,
  { lessons }: Syllabus,
  { t, locale }: Setting,
): string[] {
  const others = lessons.filter(({ slug }) => !chapters.some(({ chapter }) => chapter === slug));
  const titles = others.map(({ title }) => t('guide.chapterName', { title }));
  return [
    lessons.length - others.length < chapters.length && t('guide.shortened'),
    others.length > 0 && t('guide.notTaught', { chapters: listIn(locale, titles) }),
  ].filter((remark) => remark !== false);
}

function readyTimetables(
  { agendas, day }: Agendas,
  syllabus: Syllabus,
  setting: Setting,
): Timetable[] {
  const { t, locale } = setting;
  return agendas
    .map((agenda) => ({
      anchor: anchorOf('agenda', agenda.id),
      title: textIn(agenda.name, locale),
      sections: [],
      // Its description may promise a chapter that this course hides.
      about: hasEveryChapter(agenda, syllabus) ? textIn(agenda.about, locale) : undefined,
      days: agendaDays(agenda, day, syllabus).map((one, index, { length }) => ({
        ...one,
        name: length > 1 ? t('guide.day', { number: index + 1 }) : undefined,
      })),
      remarks: remarksOnChapters(agenda, syllabus, setting),
    }))
    .filter(({ days }) => days.length > 0);
}

function courseTimetable({ day }: Agendas, syllabus: Syllabus, { t, locale }: Setting): Timetable {
  const days = courseDays(day, syllabus).map((one, index, { length }) => {
    const name = textIn(one.part, locale);
    if (name) return { ...one, name: one.continuesPart ? t('guide.continued', { name }) : name };
    return { ...one, name: length > 1 ? t('guide.day', { number: index + 1 }) : undefined };
  });
  const about = t('guide.course.about');
  return {
    anchor: 'whole-course',
    title: t('guide.course'),
    sections: [],
    about,
    days,
    remarks: [],
  };
}

export function agendasPart(agendas: Agendas, syllabus: Syllabus, setting: Setting): Part {
  const { t } = setting;
  const timetables = [
    ...readyTimetables(agendas, syllabus, setting),
    courseTimetable(agendas, syllabus, setting),
  ];
  return plainPart(
    { anchor: 'agendas', title: t('guide.agendas'), sections: timetables },
    markup`<p>${t('guide.agendas.intro', { minutes: INCIDENT_MINUTES })}</p>
      ${timetables.map((one) => timetableMarkup(one, setting))}`,
  );
}
