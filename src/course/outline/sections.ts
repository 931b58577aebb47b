import type { Root, RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { AuthorError } from '../files/author-error.ts';
import { blocksIn, blocksOf, isShown } from './blocks.ts';
import { roleOf } from './components.ts';
import { embedsIn } from './embeds.ts';
import type { Block, Section } from './outline.ts';
import { isElement, lineOf, literalsOf, textProp } from './props.ts';

/** The top-level nodes of one section. */
type Run = [first: RootContent, ...rest: RootContent[]];

function isSection(node: RootContent): boolean {
  return isElement(node) && roleOf(node.name).section !== undefined;
}

function continues([first]: Run, node: RootContent): boolean {
  // Notes belong to what comes before them, so that a question can have some.
  if (isElement(node) && roleOf(node.name).block === 'speaker-notes') return true;
  const startsAnother = isSection(node) || (node.type === 'heading' && node.depth <= 2);
  return !startsAnother && !isSection(first);
}

function runsOf(tree: Root): Run[] {
  const runs: Run[] = [];
  for (const node of tree.children.filter(isShown)) {
    const last = runs.at(-1);
    if (last && continues(last, node)) last.push(node);
    else runs.push([node]);
  }
  return runs;
}

function minutesOf(blocks: readonly Block[], file: string): number | undefined {
  const given = blocks.flatMap(({ kind, node, line }) => {
    if (kind !== 'speaker-notes' || !isElement(node)) return [];
    return literalsOf(node, 'minutes').map((minutes) => {
      if (typeof minutes === 'number' && Number.isInteger(minutes) && minutes > 0) return minutes;
      const cause =
        '"minutes" of <SpeakerNotes> must be a whole number above 0, as in minutes={5}.';
      throw new AuthorError(`${file}:${line}`, cause);
    });
  });
  return given.length === 0 ? undefined : given.reduce((sum, minutes) => sum + minutes);
}

function sectionOf(run: Run, file: string): Section {
  const [first, ...rest] = run;
  const component = first.type === 'mdxJsxFlowElement' && isSection(first) ? first : undefined;
  const role = roleOf(component?.name ?? null);
  const element = role.block ? undefined : component;
  const blocks = element ? [...blocksIn(element), ...blocksOf(rest)] : blocksOf(run);
  const heading = blocks.find(({ kind }) => kind === 'heading');
  return {
    kind: role.section ?? 'prose',
    id: component && textProp(component, 'id'),
    title: heading && toString(heading.node),
    line: lineOf(first),
    blocks,
    embeds: run.flatMap((node) => embedsIn(node, file)),
    minutes: minutesOf(blocks, file),
    element,
    nodes: run,
  };
}

/** Divides a page's syntax tree. A plugin calls this before any other has changed the tree. */
export function sectionsOf(tree: Root, file: string): Section[] {
  return runsOf(tree).map((run) => sectionOf(run, file));
}
