import { join } from 'node:path';
import { createProcessor } from '@mdx-js/mdx';
import type { Root } from 'mdast';
import remarkCjkFriendly from 'remark-cjk-friendly';
import remarkGfm from 'remark-gfm';
import { parseDocument } from 'yaml';
import { AuthorError } from '../files/author-error.ts';
import { localisedPath } from '../files/localised-path.ts';
import { readText } from '../files/read-text.ts';
import type { Outline, Section } from './outline.ts';
import { sectionsOf } from './sections.ts';

/** What Markdown means on the site. Astro adds GitHub's dialect by itself. */
export const SYNTAX_PLUGINS = [remarkCjkFriendly];

export const FRONT_MATTER = /^\s*---\n([^]*?)\n---/;

/** @throws The parser's own error, which has the place. */
export function syntaxTreeOf(mdx: string): Root {
  let parsed: Root = { type: 'root', children: [] };
  const keep = () => (tree: Root) => {
    parsed = tree;
    // The rest of the compiler has nothing to do.
    return { type: 'root', children: [] };
  };
  createProcessor({ remarkPlugins: [remarkGfm, ...SYNTAX_PLUGINS, keep] }).processSync(mdx);
  return parsed;
}

function sectionsIn(mdx: string, file: string): Section[] {
  try {
    return sectionsOf(syntaxTreeOf(mdx), file);
  } catch (error) {
    if (error instanceof AuthorError) throw error;
    const { line = 1, message } = error as Error & { line?: number };
    throw new AuthorError(`${file}:${line}`, message);
  }
}

/** A page's outline, in `locale` if it has been translated. No site has to be built for it. */
export function readOutline(slug: string, locale: string, content = 'content'): Outline {
  const file = localisedPath(locale, (language) => join(content, language, `${slug}.mdx`));
  const text = readText(file);
  const frontMatter = parseDocument(FRONT_MATTER.exec(text)?.[1] ?? '');
  const title = frontMatter.get('title');
  const minutes = frontMatter.get('minutes');
  // Blank lines in its place keep the numbers of the others.
  const body = text.replace(FRONT_MATTER, (matter) => matter.replace(/.+/g, ''));
  return {
    slug,
    file,
    title: typeof title === 'string' ? title : slug,
    readingMinutes: typeof minutes === 'number' ? minutes : undefined,
    sections: sectionsIn(body, file),
  };
}
