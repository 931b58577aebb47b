import { docsSchema } from '@astrojs/starlight/schema';
import { glob } from 'astro/loaders';
import { defineCollection } from 'astro:content';
import { chapterFields } from './course/front-matter.ts';
import { LANGUAGES } from './course/languages.ts';

const locales = LANGUAGES.map(({ locale }) => locale).join(',');

export const collections = {
  docs: defineCollection({
    loader: glob({ base: './content', pattern: `{${locales}}/**/*.mdx` }),
    schema: docsSchema({ extend: chapterFields }),
  }),
  // Starlight asks for this. Its messages come from src/publish/starlight-messages.ts.
  i18n: defineCollection({ loader: () => [] }),
};
