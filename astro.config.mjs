import { unified } from '@astrojs/markdown-remark';
import preact from '@astrojs/preact';
import starlight from '@astrojs/starlight';
import { defineConfig, passthroughImageService } from 'astro/config';
import { readBuildPlan } from './src/course/build-plan.ts';
import { allChapters } from './src/course/course.ts';
import { DEFAULT_LOCALE } from './src/course/languages.ts';
import { textIn } from './src/course/localised-text.ts';
import { readCatalogue } from './src/course/messages/read-catalogue.ts';
import { translator } from './src/course/messages/translate.ts';
import { SYNTAX_PLUGINS } from './src/course/outline/read-outline.ts';
import { CODE_THEMES } from './src/publish/code-theme.ts';
import { courseIntegration } from './src/publish/integration.ts';
import { noteBundledPackages } from './src/publish/notices.ts';
import { cheapSelectors } from './src/publish/pages/cheap-selectors.ts';
import { leanScripts, WORKER_CHUNKS } from './src/publish/pages/lean-scripts.ts';
import { checkImports } from './src/publish/markdown/check-imports.ts';
import { diagrams } from './src/publish/markdown/diagrams.ts';
import { focusableTables } from './src/publish/markdown/focusable-tables.ts';
import { inlineCode } from './src/publish/markdown/inline-code.ts';
import { slides } from './src/publish/markdown/slides.ts';
import { starlightPath } from './src/publish/markdown/starlight-path.ts';
import { starlightMessages } from './src/publish/starlight-messages.ts';

const { course, base } = readBuildPlan();
const { languages, logo, darkLogo } = course;
const defaultLocale = languages[0]?.locale ?? DEFAULT_LOCALE;

/**
 * @param {'nav.chapters' | 'nav.tools'} key The label of a group that has no name.
 * @param {import('./src/course/course.ts').CoursePart} part
 */
function sidebarGroup(key, { name, chapters: slugs }) {
  /** @param {string} locale */
  const labelIn = (locale) => textIn(name, locale) ?? translator(readCatalogue(locale))(key);
  return {
    label: labelIn(defaultLocale),
    translations: Object.fromEntries(languages.map(({ locale, tag }) => [tag, labelIn(locale)])),
    items: slugs.map((slug) => ({ slug })),
  };
}

export default defineConfig({
  base,
  trailingSlash: 'always',
  devToolbar: { enabled: false },
  // Not under node_modules, which may be shared or read-only.
  cacheDir: '.cache/astro',
  image: { service: passthroughImageService() },
  markdown: {
    processor: unified({
      remarkPlugins: [
        ...SYNTAX_PLUGINS,
        checkImports,
        [slides, allChapters(course)],
        inlineCode,
        focusableTables,
        diagrams,
      ],
      rehypePlugins: [starlightPath],
    }),
  },
  vite: {
    cacheDir: '.cache/vite',
    worker: {
      format: 'es',
      plugins: () => [noteBundledPackages()],
      rolldownOptions: { output: { codeSplitting: { groups: WORKER_CHUNKS } } },
    },
    css: { postcss: { plugins: [cheapSelectors] } },
    plugins: [leanScripts(), noteBundledPackages()],
  },
  integrations: [
    starlight({
      title: course.title,
      ...(logo && { logo: darkLogo ? { light: logo, dark: darkLogo } : { src: logo } }),
      defaultLocale,
      locales: Object.fromEntries(
        languages.map(({ locale, tag, label }) => [locale, { label, lang: tag }]),
      ),
      sidebar: [
        ...course.parts.map((part) => sidebarGroup('nav.chapters', part)),
        sidebarGroup('nav.tools', { chapters: course.tools }),
      ].filter(({ items }) => items.length > 0),
      plugins: [starlightMessages(languages)],
      routeMiddleware: './src/publish/route-data.ts',
      tableOfContents: { maxHeadingLevel: 2 },
      markdown: { processedDirs: ['./content'] },
      customCss: ['./components/theme/theme.css'],
      components: {
        Banner: './components/theme/Banner.astro',
        Footer: './components/theme/Footer.astro',
        Head: './components/theme/Head.astro',
        Hero: './components/theme/Hero.astro',
        PageTitle: './components/theme/PageTitle.astro',
        Sidebar: './components/theme/Sidebar.astro',
        TwoColumnContent: './components/theme/OneColumn.astro',
      },
      expressiveCode: {
        themes: [CODE_THEMES.dark, CODE_THEMES.light],
        useStarlightUiThemeColors: true,
        styleOverrides: {
          borderRadius: 'var(--radius)',
          borderColor: 'var(--rule)',
          codeFontSize: 'var(--text-code)',
          codeLineHeight: '1.6',
          textMarkers: { markBackground: 'var(--accent-wash)', markBorderColor: 'var(--accent)' },
          frames: { frameBoxShadowCssValue: 'none' },
        },
      },
    }),
    // Left alone, it sends every TypeScript file through Babel, which only JSX needs.
    preact({ include: ['**/*.{tsx,jsx}'] }),
    courseIntegration(),
  ],
});
