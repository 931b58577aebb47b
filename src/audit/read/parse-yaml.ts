import { FAILSAFE_SCHEMA, load, Type, YAMLException } from 'js-yaml';
import { resolvePlainScalar } from '../../yaml/scalars.ts';
import { InputError } from '../input-error.ts';
import { AUDIT_LIMITS } from '../limits.ts';
import { Written } from './written.ts';

/** Lines of YAML, and where the first of them stands in its file. */
export interface Passage {
  readonly text: string;
  readonly line: number;
}

const TAG = 'tag:yaml.org,2002:';

/** `.nan` and `.inf` stay as they are written, since JavaScript would name them otherwise. */
function construct(text: string): unknown {
  const value = resolvePlainScalar(text);
  if (typeof value === 'number' && !Number.isFinite(value)) return text;
  const isPlain = value === null || typeof value === 'string' || String(value) === text;
  return isPlain ? value : new Written(text, value);
}

function scalarType(name: string, resolve: (text: string) => boolean): Type {
  return new Type(TAG + name, { kind: 'scalar', resolve, construct });
}

/** Reads scalars as kubectl does, which is neither YAML 1.1 nor 1.2. */
const SCHEMA = FAILSAFE_SCHEMA.extend({
  implicit: [
    scalarType('merge', (text) => text === '<<'),
    scalarType('plain', (text) => resolvePlainScalar(text) !== text),
  ],
  explicit: [
    ...['null', 'bool', 'int', 'float', 'binary', 'timestamp'].map((name) =>
      scalarType(name, () => true),
    ),
    // A tag that it does not know, such as `!Ref`, is passed over.
    ...(['scalar', 'sequence', 'mapping'] as const).map(
      (kind) => new Type('', { kind, multi: true }),
    ),
  ],
});

const OPTIONS = {
  schema: SCHEMA,
  // A repeated key then replaces the earlier one, as it does in kubectl.
  json: true,
  maxDepth: AUDIT_LIMITS.yamlDepth,
  maxTotalMergeKeys: AUDIT_LIMITS.mergedKeys,
};

const TEMPLATE_ACTION = /(?:^|[:-])[ \t]*\{\{/m;

/** `{{ .Values.x }}` is valid YAML: a map whose key is a map, which the parser turns into text. */
function hasMapAsKey(root: unknown): boolean {
  const seen = new Set([root]);
  for (const value of seen) {
    if (typeof value !== 'object' || value === null) continue;
    if (Object.hasOwn(value, '[object Object]')) return true;
    for (const inner of Object.values(value)) seen.add(inner);
  }
  return false;
}

function syntaxError(error: YAMLException, text: string, file: string, line: number): InputError {
  const lines = text.split('\n');
  const at = Math.min(error.mark.line, lines.length - 1);
  const place = { file, line: line + at };
  const nearby = lines.slice(Math.max(0, at - 2), at + 2).join('\n');
  if (nearby.includes('{{')) return new InputError('unrendered', place);
  if (error.reason.includes('unexpected end')) return new InputError('cut-off', place);
  // The parser quotes an alias or a tag, which may be a password that starts with * or !.
  return new InputError('bad-yaml', place, { cause: error.reason.replace(/\s*["!:].*/s, '') });
}

/** kubectl also knows the escape `\'`, which the YAML standard lacks. */
function loadLeniently(text: string): unknown {
  try {
    return load(text, OPTIONS);
  } catch (error) {
    if (!(error instanceof YAMLException && error.reason.includes('unknown escape'))) throw error;
    const mended = text.replace(/"(?:[^"\\]|\\[^])*"/g, (quoted) =>
      quoted.replace(/\\([^])/g, (escape, mark: string) => (mark === "'" ? mark : escape)),
    );
    return load(mended, OPTIONS);
  }
}

export function parseYaml({ text, line }: Passage, file: string): unknown {
  let value: unknown;
  try {
    value = loadLeniently(text);
  } catch (error) {
    throw error instanceof YAMLException ? syntaxError(error, text, file, line) : error;
  }
  if (text.includes('{{') && TEMPLATE_ACTION.test(text) && hasMapAsKey(value)) {
    throw new InputError('unrendered', { file, line });
  }
  return value;
}
