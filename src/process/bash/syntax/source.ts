// Where in its text a part of the syntax stands.

import type { SyntaxNode } from 'unbash';
import { LimitError } from '../../errors.ts';
import { SHELL_LIMITS } from '../../limits.ts';

export class Source {
  readonly text: string;
  /** Not 1 for text that a later line hands to `eval`. */
  readonly firstLine: number;
  #newlines: number[] | undefined;

  constructor(text: string, firstLine: number) {
    this.text = text;
    this.firstLine = firstLine;
  }

  get lastLine(): number {
    return this.lineAt(this.text.length - 1);
  }

  lineAt(offset: number): number {
    const newlines = (this.#newlines ??= Array.from(
      this.text.matchAll(/\n/g),
      ({ index }) => index,
    ));
    let [low, high] = [0, newlines.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((newlines[middle] ?? Infinity) < offset) low = middle + 1;
      else high = middle;
    }
    return this.firstLine + low;
  }
}

/** What a node's positions refer to. A function outlives the script that defined it. */
export const SOURCES = new WeakMap<SyntaxNode, Source>();

export function sourceOf(node: SyntaxNode): string {
  return SOURCES.get(node)?.text.slice(node.pos, node.end) ?? '';
}

export function lineOf(node: SyntaxNode): number {
  return SOURCES.get(node)?.lineAt(node.pos) ?? 1;
}

export function tooDeep(): LimitError {
  return new LimitError('the nesting of this command', SHELL_LIMITS.nesting, 'levels');
}
