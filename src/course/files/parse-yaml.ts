import { isMap, isNode, isScalar, LineCounter, parseDocument } from 'yaml';
import type { Document, YAMLError } from 'yaml';

interface SyntaxFault {
  readonly line: number;
  readonly cause: string;
}

export interface ParsedYaml {
  readonly faults: readonly SyntaxFault[];
  /** Missing when a fault leaves the meaning of the rest in doubt. */
  readonly document?: Document;
  /** The line of a field, or of its nearest ancestor when the field is missing. */
  readonly lineOf: (field: readonly PropertyKey[]) => number;
}

/** What the parser makes of a sentence that has ": " in it, or starts with a backtick. */
const UNQUOTED = ['BLOCK_AS_IMPLICIT_KEY', 'BAD_SCALAR_START'];
const KEY_AND_TEXT = /^( *(?:- )?[\w.-]+: +| *- +)([^\s"'[{].*)$/;
const MOST_REPAIRS = 20;

function offsetOf(document: Document, field: readonly PropertyKey[]): number {
  if (field.length === 0) return 0;
  const parent: unknown = document.getIn(field.slice(0, -1), true);
  const node: unknown = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === field.at(-1))?.key
    : document.getIn(field, true);
  return isNode(node) && node.range ? node.range[0] : offsetOf(document, field.slice(0, -1));
}

function explain({ code, message }: YAMLError, line: string): string {
  if (line.startsWith('```')) return 'remove the Markdown fence: this line and the last.';
  if (/[\u00a0\u3000]/.test(line)) {
    return `${message}. This line has a no-break or full-width space. Replace it with an ordinary space.`;
  }
  return code === 'DUPLICATE_KEY' ? 'this key is given twice. Remove one.' : message;
}

/** The line with its text in quotes, if the lack of them is the fault. */
function quoted({ code }: YAMLError, line: string): string | undefined {
  const [, key, text = ''] = KEY_AND_TEXT.exec(line) ?? [];
  const needsQuotes = UNQUOTED.includes(code) && /^[`@%]|: |:$/.test(text);
  return needsQuotes && key !== undefined ? key + JSON.stringify(text) : undefined;
}

/** Reads on past the faults whose remedy is certain. After any other, the parser only guesses. */
export function parseYaml(text: string, earlier: readonly SyntaxFault[] = []): ParsedYaml {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const lineOf: ParsedYaml['lineOf'] = (field) =>
    lineCounter.linePos(offsetOf(document, field)).line;
  const lines = document.errors.length > 0 ? text.split('\n') : [];

  const faults = [...earlier];
  for (const error of document.errors) {
    const { line } = lineCounter.linePos(error.pos[0]);
    const written = lines[line - 1] ?? '';
    const repaired = quoted(error, written);
    if (repaired !== undefined && earlier.length < MOST_REPAIRS) {
      const cause = 'put this text in quotes, because it has ": " in it or starts with a symbol.';
      return parseYaml(lines.with(line - 1, repaired).join('\n'), [...earlier, { line, cause }]);
    }
    faults.push({ line, cause: explain(error, written) });
    if (error.code !== 'DUPLICATE_KEY') return { faults, lineOf };
  }
  return { faults, document, lineOf };
}
