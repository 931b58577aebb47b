import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Code, Nodes, Root } from 'mdast';
import { visit } from 'unist-util-visit';
import { mistakesOf } from '../../../course/files/author-error.ts';
import { PROJECT_ROOT } from '../../../course/files/project-root.ts';
import { LANGUAGES } from '../../../course/languages.ts';
import { isElement } from '../../../course/outline/props.ts';
import { FRONT_MATTER } from '../../../course/outline/read-outline.ts';
import type { Review } from '../review.ts';
import { Draft } from './draft.ts';
import { checkElement, type PageContext } from './elements.ts';
import { frontMatterMistakes } from './front-matter.ts';
import { readImports } from './imports.ts';
import type { KnownIds } from './references.ts';
import { blanked, recover } from './syntax.ts';

const STAND_IN = '---\ntitle: Untitled\n---';
const EXTENSIONS = ['', '.ts', '.tsx', '.js', '.jsx', '.mjs', '.json'];
/** What an expression may name without declaring it. */
const GLOBALS = ['frontmatter', 'props', 'undefined', 'url', 'file'];

/** Stands in for a page that cannot be built, so that links to it hold. */
export function keepBlankPage(review: Review, path: string): void {
  review.keep(path, `${STAND_IN}\n`);
  review.mendedPages.set(path, 'beyond recognition');
}

/** A page finds a file beside it in any language's folder, the team's or ours. */
function isBeside(review: Review, address: string): boolean {
  const name = address.replace(/[?#].*/, '').replaceAll('%20', ' ');
  return LANGUAGES.map(({ locale }) => posix.join('content', locale, name)).some((path) =>
    [review.copy, PROJECT_ROOT].some((root) =>
      EXTENSIONS.some((extension) => existsSync(join(root, path + extension))),
    ),
  );
}

function checkPlainNode(node: Nodes, { review, draft, imports }: PageContext): void {
  if (node.type === 'image' && !/^(?:\w+:|\/)/.test(node.url) && !isBeside(review, node.url)) {
    draft.report(node, `there is no image "${node.url}". Put it next to the page.`);
    draft.replaceNode(node, 'image');
  }
  if (node.type !== 'mdxTextExpression' && node.type !== 'mdxFlowExpression') return;
  const [, name] = /^\s*([a-z_]\w*)(?:[.-]\w+)*\s*$/i.exec(node.value) ?? [];
  if (!name || imports.words.has(name) || GLOBALS.includes(name) || name in globalThis) return;
  draft.report(node, `{${node.value}} would be run as code. To show it, put it in backticks.`);
  draft.replaceNode(node, 'text');
}

async function checkDiagrams(tree: Root, draft: Draft): Promise<void> {
  const blocks: Code[] = [];
  visit(tree, { type: 'code', lang: 'mermaid' }, (block) => void blocks.push(block as Code));
  if (blocks.length === 0) return;

  // Mermaid takes a second to load.
  const { figureFor } = await import('../../markdown/diagrams.ts');
  for (const block of blocks) {
    const mistakes = await figureFor(block, 'diagram', 'page').then(() => [], mistakesOf);
    draft.findings.push(...mistakes.map(({ line = 1, cause }) => ({ line, cause })));
    if (mistakes.length > 0) draft.replaceNode(block, 'diagram');
  }
}

/** @returns The front matter to build with, which takes as many lines. */
function reviewFrontMatter(review: Review, path: string, matter: string | undefined): string {
  if (matter === undefined) {
    review.report(
      path,
      'start the page with front matter: ---, "title: …" and ---, each on a line.',
      1,
    );
    return `${STAND_IN}\n\n`;
  }
  const mistakes = frontMatterMistakes(review.original(path), matter.replace(/---$/, ''));
  review.mistakes.push(...mistakes);
  if (mistakes.length === 0) return matter;
  return STAND_IN + '\n'.repeat(matter.split('\n').length - STAND_IN.split('\n').length);
}

export async function reviewPage(review: Review, path: string, known: KnownIds): Promise<void> {
  const source = review.read(path);
  if (source === undefined) {
    keepBlankPage(review, path);
    return;
  }
  const [matter] = FRONT_MATTER.exec(source) ?? [];
  const soundMatter = reviewFrontMatter(review, path, matter);

  const { findings, text, tree } = recover(blanked(source, 0, matter?.length ?? 0));
  for (const { line, cause } of findings) review.report(path, cause, line);
  if (!tree) {
    keepBlankPage(review, path);
    return;
  }

  const isDamaged = findings.length > 0;
  const draft = new Draft(text);
  const imports = readImports(tree, draft, (from) => isBeside(review, from));
  // An import that did not parse is no longer in the tree.
  for (const [, names = ''] of isDamaged ? source.matchAll(/^import\b([^]*?)\bfrom\b/gm) : []) {
    for (const name of names.split(/\W+/)) if (!imports.words.has(name)) imports.inDoubt.add(name);
  }
  const context = { review, path, known, draft, imports, isDamaged };
  visit(tree, (node) => {
    if (isElement(node)) checkElement(node, context);
    else checkPlainNode(node, context);
  });
  await checkDiagrams(tree, draft);

  for (const { line, cause } of draft.findings) review.report(path, cause, line);
  review.keep(path, soundMatter + draft.text.slice(matter?.length ?? 0));
  if (isDamaged) review.mendedPages.set(path, 'beyond recognition');
  else if (draft.isIncomplete) review.mendedPages.set(path, 'in part');
}
