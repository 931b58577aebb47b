import { parse, type DefaultTreeAdapterTypes } from 'parse5';

type Node = DefaultTreeAdapterTypes.Node;

/** An element as it is written. Any part may be replaced. */
export interface Markup {
  readonly start: string;
  readonly content: string;
  readonly end: string;
}

export interface WrittenElement extends Markup {
  readonly name: string;
  readonly attributes: ReadonlyMap<string, string>;
  readonly isInside: (name: string) => boolean;
}

export type Editor = (element: WrittenElement) => Partial<Markup> | undefined;

interface Splice {
  readonly from: number;
  readonly to: number;
  readonly text: string;
}

function* elementsIn(node: Node): Generator<DefaultTreeAdapterTypes.Element> {
  if ('tagName' in node) yield node;
  if ('content' in node) yield* elementsIn(node.content);
  if ('childNodes' in node) for (const child of node.childNodes) yield* elementsIn(child);
}

function isInside(node: Node, name: string): boolean {
  const parent = 'parentNode' in node ? node.parentNode : null;
  return parent !== null && (parent.nodeName === name || isInside(parent, name));
}

function splicesFor(
  html: string,
  element: DefaultTreeAdapterTypes.Element,
  edit: Editor,
): Splice[] {
  const { startTag, endTag } = element.sourceCodeLocation ?? {};
  if (!startTag || !endTag) return [];
  const spans = {
    start: [startTag.startOffset, startTag.endOffset],
    content: [startTag.endOffset, endTag.startOffset],
    end: [endTag.startOffset, endTag.endOffset],
  } as const;
  const changes = edit({
    name: element.tagName,
    attributes: new Map(element.attrs.map(({ name, value }) => [name, value])),
    isInside: (name) => isInside(element, name),
    start: html.slice(...spans.start),
    content: html.slice(...spans.content),
    end: html.slice(...spans.end),
  });
  return (['start', 'content', 'end'] as const).flatMap((part) => {
    const [[from, to], text] = [spans[part], changes?.[part]];
    return text === undefined ? [] : [{ from, to, text }];
  });
}

/** Offers each element that has both its tags to the editors, and leaves every other byte alone. */
export function editPage(html: string, editors: readonly Editor[]): string {
  const edit: Editor = (element) => editors.map((editor) => editor(element)).find(Boolean);
  const splices = [...elementsIn(parse(html, { sourceCodeLocationInfo: true }))]
    .flatMap((element) => splicesFor(html, element, edit))
    .sort((one, other) => one.from - other.from);

  let edited = '';
  let position = 0;
  for (const { from, to, text } of splices) {
    edited += html.slice(position, from) + text;
    position = to;
  }
  return edited + html.slice(position);
}
