const KEYWORDS = [
  'block',
  'break',
  'continue',
  'define',
  'else',
  'end',
  'if',
  'nil',
  'range',
  'template',
  'with',
] as const;

type Keyword = (typeof KEYWORDS)[number];
type Word = 'field' | 'variable' | 'identifier';
type Literal = 'string' | 'character' | 'number' | 'boolean';
type Sign = '{{' | '}}' | '(' | ')' | '|' | ':=' | '=' | '.' | 'other';

export interface Token {
  kind: Keyword | Word | Literal | Sign | 'text' | 'space' | 'error' | 'eof';
  /** The message, for an error. */
  text: string;
  offset: number;
}

const SIGNS = [':=', '=', '|', '(', ')'] as const;
const OPENING = /\{\{(?:-[ \t\r\n])?/y;
const CLOSING = /[ \t\r\n]+-\}\}[ \t\r\n]*|\}\}/y;
const COMMENT_CLOSING = /[ \t\r\n]-\}\}[ \t\r\n]*|\}\}/y;
const SPACE = /[ \t\r\n]+/y;
const NAME = /[.$]?[\p{L}\p{Nd}_]*/uy;
const AFTER_NAME = /[ \t\r\n.,|:()]|\}\}|$/y;
const NUMBER_START = /[+\-\d]|\.\d/y;
const NUMBER =
  /[+-]?(?:0x[\da-f_]*(?:\.[\da-f_]*)?(?:p[+-]?[\d_]*)?|0o[0-7_]*|0b[01_]*|[\d_]*(?:\.[\d_]*)?(?:e[+-]?[\d_]*)?)i?/iy;
const NAME_CHARACTER = /[\p{L}\p{Nd}_]/uy;
const QUOTED = [
  ['"', /"(?:[^"\\\n]|\\[^\n])*"/y, 'string', 'unterminated quoted string'],
  ['`', /`[^`]*`/y, 'string', 'unterminated raw quoted string'],
  ["'", /'(?:[^'\\\n]|\\[^\n])*'/y, 'character', 'unterminated character constant'],
] as const;

export function isKeyword(word: string): word is Keyword {
  return KEYWORDS.some((keyword) => keyword === word);
}

function matchAt(pattern: RegExp, source: string, offset: number): string | undefined {
  pattern.lastIndex = offset;
  return pattern.exec(source)?.[0];
}

/** As in `U+002D '-'`. */
function describeCharacter(source: string, offset: number): string {
  const code = source.codePointAt(offset) ?? 0;
  const character = String.fromCodePoint(code);
  const shown = /[\p{C}\p{Z}]/u.test(character) ? '' : ` '${character}'`;
  return `U+${code.toString(16).toUpperCase().padStart(4, '0')}${shown}`;
}

function kindOfName(name: string): Token['kind'] {
  if (name.startsWith('.')) return name === '.' ? '.' : 'field';
  if (name.startsWith('$')) return 'variable';
  if (name === 'true' || name === 'false') return 'boolean';
  return isKeyword(name) ? name : 'identifier';
}

function tokenInAction(source: string, offset: number): Token {
  const token = (kind: Token['kind'], text: string): Token => ({ kind, text, offset });
  const first = source[offset];
  if (first === undefined) return token('error', 'unclosed action');
  const space = matchAt(SPACE, source, offset);
  if (space) return token('space', space);
  const sign = SIGNS.find((known) => source.startsWith(known, offset));
  if (sign) return token(sign, sign);
  if (first === ':') return token('error', 'expected :=');

  for (const [quote, pattern, kind, complaint] of QUOTED) {
    if (first !== quote) continue;
    const quoted = matchAt(pattern, source, offset);
    return quoted ? token(kind, quoted) : token('error', complaint);
  }
  if (matchAt(NUMBER_START, source, offset)) {
    const number = matchAt(NUMBER, source, offset) ?? '';
    const stray = matchAt(NAME_CHARACTER, source, offset + number.length);
    return stray
      ? token('error', `bad number syntax: "${number}${stray}"`)
      : token('number', number);
  }
  const name = matchAt(NAME, source, offset);
  if (name) {
    const end = offset + name.length;
    if (matchAt(AFTER_NAME, source, end) !== undefined) return token(kindOfName(name), name);
    return token('error', `bad character ${describeCharacter(source, end)}`);
  }
  if (/[!-~]/.test(first)) return token('other', first);
  return token('error', `unrecognized character in action: ${describeCharacter(source, offset)}`);
}

/** Each of these adds tokens, and returns where the text goes on, unless it met an error. */
function lexAction(source: string, start: number, tokens: Token[]): number | undefined {
  let depth = 0;
  for (let offset = start; ;) {
    const closing = matchAt(CLOSING, source, offset);
    const token: Token = closing
      ? { kind: '}}', text: '}}', offset }
      : tokenInAction(source, offset);
    if (token.kind === '(') depth += 1;
    if (token.kind === ')') depth -= 1;
    if (depth < 0 || (closing && depth > 0)) {
      const text = closing ? 'unclosed left paren' : 'unexpected right paren';
      tokens.push({ kind: 'error', text, offset });
      return undefined;
    }
    tokens.push(token);
    if (token.kind === 'error') return undefined;
    if (closing) return offset + closing.length;
    offset += token.text.length;
  }
}

function lexComment(source: string, offset: number, tokens: Token[]): number | undefined {
  const end = source.indexOf('*/', offset + 2);
  const closing = end === -1 ? undefined : matchAt(COMMENT_CLOSING, source, end + 2);
  if (closing) return end + 2 + closing.length;
  const text = end === -1 ? 'unclosed comment' : 'comment ends before closing delimiter';
  tokens.push({ kind: 'error', text, offset });
  return undefined;
}

function trimEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ' \t\r\n'.includes(text.charAt(end - 1))) end -= 1;
  return text.slice(0, end);
}

/** An error is the last token, so that the parser reports any mistake before it first. */
export function lex(source: string): Token[] {
  const tokens: Token[] = [];
  for (let offset: number | undefined = 0; offset !== undefined;) {
    const start = source.indexOf('{{', offset);
    const opening = start === -1 ? '' : (matchAt(OPENING, source, start) ?? '');
    const text = source.slice(offset, start === -1 ? undefined : start);
    tokens.push({ kind: 'text', text: opening.includes('-') ? trimEnd(text) : text, offset });
    if (start === -1) break;

    const inside: number = start + opening.length;
    if (source.startsWith('/*', inside)) {
      offset = lexComment(source, inside, tokens);
    } else {
      tokens.push({ kind: '{{', text: '{{', offset: start });
      offset = lexAction(source, inside, tokens);
    }
  }
  return tokens;
}
