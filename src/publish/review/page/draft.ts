import type { Nodes } from 'mdast';
import { lineOf, type Element } from '../../../course/outline/props.ts';
import { blanked, type Finding } from './syntax.ts';

interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** A page's mistakes, and the edits that take them out. Every line keeps its number. */
export class Draft {
  readonly findings: Finding[] = [];
  /** Whether the page now lacks something that it was meant to show. */
  isIncomplete = false;
  readonly #source: string;
  readonly #edits: Edit[] = [];

  constructor(source: string) {
    this.#source = source;
  }

  get text(): string {
    let result = this.#source;
    for (const { start, end, text } of this.#edits.toSorted(
      (one, other) => other.start - one.start,
    )) {
      result = result.slice(0, start) + text + result.slice(end);
    }
    return result;
  }

  report(node: Nodes, cause: string): void {
    this.findings.push({ line: lineOf(node), cause });
  }

  replace(start: number, end: number, text = ''): void {
    const lineBreaks = blanked(this.#source.slice(start, end)).replaceAll(' ', '');
    this.#edits.push({ start, end, text: text + lineBreaks });
  }

  replaceNode({ position }: Nodes, text = ''): void {
    this.replace(position?.start.offset ?? 0, position?.end.offset ?? 0, text);
  }

  append(text: string): void {
    this.replace(this.#source.length, this.#source.length, text);
  }

  addProp({ name, position }: Element, prop: string, value: string): void {
    const afterName = (position?.start.offset ?? 0) + `<${name ?? ''}`.length;
    this.replace(afterName, afterName, ` ${prop}="${value}"`);
  }

  /** Turns a component into a plain element, so that what it holds is still checked. */
  disarm({ type, name, attributes, position }: Element): void {
    this.isIncomplete = true;
    const plain = type === 'mdxJsxFlowElement' ? 'div' : 'span';
    const [start = 0, end = 0] = [position?.start.offset, position?.end.offset];
    const afterProps = attributes.at(-1)?.position?.end.offset ?? start + `<${name ?? ''}`.length;
    this.replace(start, afterProps, `<${plain}`);
    const closing = /<\/[^<>]*>$/.exec(this.#source.slice(afterProps, end));
    if (closing) this.replace(afterProps + closing.index, end, `</${plain}>`);
  }
}
