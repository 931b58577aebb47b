import { defineRouteMiddleware, type StarlightRouteData } from '@astrojs/starlight/route-data';
import { readBuildPlan } from '../course/build-plan.ts';
import { OWN_TITLE } from '../course/course.ts';
import { LANGUAGES } from '../course/languages.ts';

/** A workspace has a copy of each untranslated page, which Starlight would take for a translation. */
function markFallback(route: StarlightRouteData, writtenIn: string | undefined): void {
  const language = LANGUAGES.find(({ locale }) => locale === writtenIn);
  if (!language) return;
  route.isFallback = true;
  route.entryMeta = { dir: 'ltr', lang: language.tag, locale: language.locale };
}

/** Our front page bears our name, which gives way to a team's. */
function retitle(route: StarlightRouteData, title: string): void {
  if (title === OWN_TITLE || route.entry.data.title !== OWN_TITLE) return;
  for (const entry of route.head) {
    if (entry.tag === 'title')
      entry.content = title.replace(/[&<]/g, (sign) => `&#${sign.charCodeAt(0)};`);
    if (entry.attrs?.property === 'og:title') entry.attrs.content = title;
  }
}

export const onRequest = defineRouteMiddleware(({ locals: { starlightRoute: route } }) => {
  const { course, fallbacks } = readBuildPlan();
  // A deck is in the language of its chapter.
  markFallback(route, fallbacks[route.id.replace('/slides/', '/')]);
  retitle(route, course.title);
});
