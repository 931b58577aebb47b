import type { Nodes } from 'mdast';
import { visit } from 'unist-util-visit';
import { AuthorError } from '../files/author-error.ts';
import { roleOf } from './components.ts';
import type { Embed } from './outline.ts';
import { isElement, lineOf, literalsOf, type Element } from './props.ts';

function embedsOfElement(element: Element, file: string): Embed[] {
  const { ids } = roleOf(element.name);
  if (!ids) return [];

  const { kind, prop, prefix = '' } = ids;
  const line = lineOf(element);
  const values = literalsOf(element, prop);
  const literals = values.filter((value) => typeof value === 'string');
  if (!ids.mayBeComputed && (values.length === 0 || literals.length < values.length)) {
    const cause = `"${prop}" of <${element.name ?? ''}> must be written literally, in quotes, because the chapter's outline is read from its source.`;
    throw new AuthorError(`${file}:${line}`, cause);
  }
  return literals.map((id) => ({ kind, id: prefix + id, line }));
}

/** The questions, labs and terms anywhere in `root`, in order. */
export function embedsIn(root: Nodes, file: string): Embed[] {
  const embeds: Embed[] = [];
  visit(root, (node) => {
    if (isElement(node)) embeds.push(...embedsOfElement(node, file));
  });
  return embeds;
}
