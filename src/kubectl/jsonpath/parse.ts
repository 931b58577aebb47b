import { KubectlError, overLimit } from '../errors.ts';
import { KUBECTL_LIMITS } from '../limits.ts';

// template = { text | "{" path "}" }
// path     = { "." field | ".." | ".*" | "[" slice | 'field' | union "]" | "[?(" filter ")]"
//            | string | number | word }

export type Step =
  | { kind: 'field' | 'word'; name: string }
  | { kind: 'text'; value: string }
  | { kind: 'constant'; value: number | boolean }
  | { kind: 'children' | 'descendants' }
  | { kind: 'index'; index: number }
  | { kind: 'slice'; start: number; end?: number; stride?: number }
  | { kind: 'union'; paths: Path[] }
  | { kind: 'filter'; left: Path; comparison?: { operator: string; right: Path } };

export type Path = readonly Step[];

/** Text outside braces is a path of one `text` step. */
export type Template = readonly Path[];

/** A mistake in a template, in kubectl's words. Each caller puts its own words before them. */
export class JsonPathError extends KubectlError {}

const FIELD = /(?:\\.?|[^\s.,[\]$@{}])*/sy;
const STRING_ESCAPE = /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|(.?))/gs;
const ESCAPED = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v', '\\': '\\' };

function unquote(quoted: string): string {
  const escapes = new Map([...Object.entries(ESCAPED), [quoted.charAt(0), quoted.charAt(0)]]);
  return quoted.slice(1, -1).replace(STRING_ESCAPE, (_, ...groups: (string | undefined)[]) => {
    const [byte, unit, letter = ''] = groups;
    const code = byte ?? unit;
    const character = code ? String.fromCharCode(parseInt(code, 16)) : escapes.get(letter);
    if (character) return character;
    throw new JsonPathError(`unquote string ${quoted} error invalid syntax`);
  });
}

function fieldStep(written: string): Step {
  if (written === '*') return { kind: 'children' };
  return { kind: 'field', name: written.replaceAll('\\', '') };
}

function sliceStep(text: string): Step {
  if (!/^-?\d*(?::-?\d*){0,2}$/.test(text)) throw new JsonPathError(`invalid array index ${text}`);
  const bounds = text.split(':');
  if (bounds.includes('-')) throw new JsonPathError('array index - is not a number');
  const [start = 0, end, stride] = bounds.map((bound) => (bound ? Number(bound) : undefined));
  return bounds.length === 1
    ? { kind: 'index', index: start }
    : { kind: 'slice', start, end, stride };
}

class Parser {
  readonly #source: string;
  readonly #depth: number;
  #position = 0;

  constructor(source: string, depth: number) {
    const limit = KUBECTL_LIMITS.templateDepth;
    if (depth > limit) throw overLimit("the template's nesting", limit, 'levels');
    this.#source = source;
    this.#depth = depth;
  }

  template(): Template {
    const paths: Path[] = [];
    while (this.#position < this.#source.length) {
      const text = this.#take(/[^{]+/y);
      paths.push(text === undefined ? this.#path() : [{ kind: 'text', value: text }]);
    }
    return paths;
  }

  #take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.#position;
    const text = pattern.exec(this.#source)?.[0];
    this.#position += text?.length ?? 0;
    return text;
  }

  #require(pattern: RegExp, complaint: string): string {
    const text = this.#take(pattern);
    if (text === undefined) throw new JsonPathError(complaint);
    return text;
  }

  #nested(text: string): Path {
    return new Parser(`{${text}}`, this.#depth + 1).#path();
  }

  #path(): Path {
    const steps: Step[] = [];
    this.#take(/\{/y);
    while (!this.#take(/[ @$]*\}/y)) {
      this.#take(/[ @$]+/y);
      if (this.#take(/\.\./y)) steps.push(...this.#descent(steps.at(-1)));
      else steps.push(...this.#steps());
    }
    return steps;
  }

  #descent(previous: Step | undefined): Step[] {
    if (previous?.kind === 'descendants') {
      throw new JsonPathError('invalid multiple recursive descent');
    }
    const named = this.#take(/(?=[\p{L}\d_])/uy) !== undefined;
    return [{ kind: 'descendants' }, ...(named ? [fieldStep(this.#take(FIELD) ?? '')] : [])];
  }

  #steps(): Path {
    if (this.#take(/\./y)) return [fieldStep(this.#take(FIELD) ?? '')];
    if (this.#take(/\[\?\(/y)) return [this.#filter()];
    if (this.#take(/\[/y))
      return this.#brackets(this.#require(/[^\]\n]*\]/y, 'unterminated array'));
    if (this.#take(/(?=["'])/y) !== undefined) {
      const quoted = this.#require(/(["']).*?(?<!\\)\1/y, 'unterminated quoted string');
      return [{ kind: 'text', value: unquote(quoted) }];
    }
    const number = this.#take(/[-+\d][\d.]*/y);
    if (number) {
      if (Number.isNaN(Number(number))) throw new JsonPathError(`cannot parse number ${number}`);
      return [{ kind: 'constant', value: Number(number) }];
    }
    const name = this.#take(/[\p{L}_][^\s.,[\]$@{}]*/uy);
    if (name === 'true' || name === 'false') return [{ kind: 'constant', value: name === 'true' }];
    if (name) return [{ kind: 'word', name }];

    const character = this.#require(/[^\r\n]/uy, 'unclosed action');
    const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
    const shown = /\p{C}/u.test(character) ? '' : ` '${character}'`;
    throw new JsonPathError(`unrecognized character in action: U+${code}${shown}`);
  }

  #brackets(withCloser: string): Path {
    const text = withCloser.slice(0, -1);
    if (text.includes(',')) {
      const paths = text.split(',').map((member) => this.#nested(`[${member.trim()}]`));
      return [{ kind: 'union', paths }];
    }
    // kubectl reads ['a.b'] as .a.b, so a dot in a key needs its backslash here too.
    if (/^'[^']*'$/.test(text)) return this.#nested(`.${text.slice(1, -1)}`);
    return [sliceStep(text === '*' ? ':' : text)];
  }

  #filter(): Step {
    const closed = /[^"')\n]*(?:(["']).*?(?<!\\)\1[^)\n]*)?\)/y;
    const text = this.#require(closed, 'unterminated filter').slice(0, -1);
    this.#require(/\]/y, 'unclosed array expect ]');
    const [, left, operator, right] = /^([^!<>=]+)([!<>=]+)(.+)$/.exec(text) ?? [];
    if (!left || !operator || !right) return { kind: 'filter', left: this.#nested(text) };
    const comparison = { operator, right: this.#nested(right) };
    return { kind: 'filter', left: this.#nested(left), comparison };
  }
}

/** @throws {JsonPathError} */
export function parseTemplate(source: string): Template {
  const limit = KUBECTL_LIMITS.templateLength;
  if (source.length > limit) throw overLimit('the template', limit, 'characters');
  return new Parser(source, 0).template();
}

/** Puts a lone path in its full form, `{.a.b}`, as columns, `--sort-by` and `wait` allow. */
export function completePath(written: string): string {
  if (written === '') return written;
  const [, braced, bare] = /^\{\.?([^{}]+)\}$|^\.?([^{}]+)$/.exec(written) ?? [];
  const path = braced ?? bare;
  if (path !== undefined) return `{.${path}}`;
  throw new JsonPathError(
    "unexpected path string, expected a 'name1.name2' or '.name1.name2' or '{name1.name2}' or '{.name1.name2}'",
  );
}
