// What a page shows of a Corefile's text.

import { DNS_LIMITS } from '../limits.ts';
import { wideSpaceIn } from '../wide-space.ts';
import type { BlockOutline, DirectiveOutline, Remark } from './corefile.ts';
import { isModelledPlugin } from './order.ts';
import type { ParsedBlock } from './syntax/parse.ts';
import type { Token } from './syntax/tokens.ts';

function outlineDirective(tokens: readonly Token[]): DirectiveOutline {
  const [plugin = '', ...words] = tokens.map(({ text }) => text);
  const brace = words.indexOf('{');
  return {
    plugin,
    args: brace === -1 ? words : words.slice(0, brace),
    isModelled: isModelledPlugin(plugin),
    line: tokens[0]?.line ?? 0,
    lastLine: tokens.at(-1)?.line ?? 0,
  };
}

export function outlineBlock({ keys, directives, lastLine }: ParsedBlock): BlockOutline {
  return {
    keys: keys.map(({ text }) => text),
    directives: directives.map(outlineDirective),
    line: keys[0]?.line ?? 0,
    lastLine,
  };
}

/** CoreDNS reads a full-width space as a space, but YAML does not take it for indentation. */
export function wideSpaceRemarks(text: string): Remark[] {
  return text
    .split('\n')
    .flatMap((content, index): Remark[] => {
      const code = wideSpaceIn(content.replace(/#.*/s, ''));
      return code ? [{ line: index + 1, reason: 'wide-space', facts: { code } }] : [];
    })
    .slice(0, DNS_LIMITS.spaceRemarks);
}
