// Go's built-in functions, and the two that kubectl adds.

import { base64Fault } from '../../cluster/schema/base64.ts';
import { exists, index, lengthOf, slice } from './collections.ts';
import { isEqual, isLess } from './compare.ts';
import { print, printf, println } from './print.ts';
import { sourceOf, type Operand } from './tree.ts';
import { Fault, isNil, isTrue, textOf, typeName } from './values.ts';

export interface TemplateFunction {
  /** How many arguments it needs. */
  arity: number;
  takesMore?: boolean;
  /** Whether its first argument must be a string. */
  takesText?: boolean;
  /** An argument of this truth is the result, and later ones are not evaluated. */
  stopsAt?: boolean;
  /** @param first Its first argument, as written. */
  call: (values: readonly unknown[], first: Operand | undefined) => unknown;
}

const HTML_ESCAPES = new Map(
  Object.entries({
    '"': '&#34;',
    "'": '&#39;',
    '&': '&amp;',
    '<': '&lt;',
    '>': '&gt;',
    '\0': '\uFFFD',
  }),
);

function hexOf(character: string, digits: number): string {
  return (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(digits, '0');
}

function escapeHtml(text: string): string {
  return text.replace(/["'&<>\0]/g, (character) => HTML_ESCAPES.get(character) ?? character);
}

function escapeScript(text: string): string {
  return text
    .replace(/["'\\]/g, '\\$&')
    .replace(/[<>&=]|[^\p{L}\p{M}\p{N}\p{P}\p{S} \x7F]/gu, (found) => `\\u${hexOf(found, 4)}`);
}

function escapeQuery(text: string): string {
  return encodeURIComponent(text.toWellFormed())
    .replace(/[!'()*]/g, (found) => `%${hexOf(found, 2)}`)
    .replaceAll('%20', '+');
}

function decodeBase64([value]: readonly unknown[]): string {
  const text = String(value);
  const fault = base64Fault(text);
  if (fault === undefined) return textOf(Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)));
  throw new Fault(`base64 decode failed: illegal base64 data at input byte ${fault}`);
}

function equalsAny([left, ...others]: readonly unknown[]): boolean {
  if (others.length === 0) throw new Fault('missing argument for comparison');
  return others.some((right) => isEqual(left, right));
}

/** JSON holds no function. */
function callValue([value]: readonly unknown[], first: Operand | undefined): never {
  const name = first ? sourceOf(first) : print([value]);
  throw new Fault(isNil(value) ? 'call of nil' : `non-function ${name} of type ${typeName(value)}`);
}

function variadic(arity: number, call: TemplateFunction['call']): TemplateFunction {
  return { arity, takesMore: true, call };
}

function comparison(holds: (left: unknown, right: unknown) => boolean): TemplateFunction {
  return { arity: 2, call: ([left, right]) => holds(left, right) };
}

function escaper(escape: (text: string) => string): TemplateFunction {
  return variadic(0, (values) => escape(print(values.map((value) => value ?? '<no value>'))));
}

export const FUNCTIONS: ReadonlyMap<string, TemplateFunction> = new Map(
  Object.entries({
    and: { ...variadic(1, (values) => values.at(-1)), stopsAt: false },
    or: { ...variadic(1, (values) => values.at(-1)), stopsAt: true },
    not: { arity: 1, call: ([value]) => !isTrue(value) },
    eq: variadic(1, equalsAny),
    ne: comparison((left, right) => !isEqual(left, right)),
    lt: comparison(isLess),
    le: comparison((left, right) => isLess(left, right) || isEqual(left, right)),
    gt: comparison((left, right) => !isLess(left, right) && !isEqual(left, right)),
    ge: comparison((left, right) => !isLess(left, right)),
    len: { arity: 1, call: ([value]) => lengthOf(value) },
    index: variadic(1, index),
    slice: variadic(1, slice),
    exists: variadic(1, exists),
    call: variadic(1, callValue),
    print: variadic(0, print),
    println: variadic(0, println),
    printf: {
      ...variadic(1, ([format, ...rest]) => printf(String(format), rest)),
      takesText: true,
    },
    html: escaper(escapeHtml),
    js: escaper(escapeScript),
    urlquery: escaper(escapeQuery),
    base64decode: { arity: 1, takesText: true, call: decodeBase64 },
  } satisfies Record<string, TemplateFunction>),
);
