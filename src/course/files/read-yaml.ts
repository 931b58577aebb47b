import { z } from 'zod';
import { AuthorError, choices, type Mistake } from './author-error.ts';
import { parseYaml, type ParsedYaml } from './parse-yaml.ts';
import { readText } from './read-text.ts';

const SHAPES = new Map([
  ['string', 'text (in quotes if it looks like a number or contains ": ")'],
  ['array', 'a list'],
  ['object', 'a mapping of keys to values'],
  ['record', 'a mapping of keys to values'],
  ['boolean', 'true or false'],
  ['number', 'a number'],
  ['int', 'a whole number'],
]);

/** Zod says what is wrong. An author also needs what would be right. */
function withFix(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'unrecognized_keys' && issue.inst instanceof z.ZodObject) {
    return `unknown field. ${choices(Object.keys(issue.inst.shape))}`;
  }
  if (issue.code === 'invalid_value') {
    const values = issue.values.map(String);
    if (values.some((value) => value === issue.input)) return 'write this without quotes.';
    return `${issue.input === undefined ? 'missing' : 'not allowed'}. ${choices(values)}`;
  }
  if (issue.code !== 'invalid_type') return undefined;
  const wanted = SHAPES.get(issue.expected) ?? issue.expected;
  return issue.input === undefined ? `missing. Add it as ${wanted}.` : `write ${wanted} here.`;
}

function startsWith(field: readonly PropertyKey[], start: readonly PropertyKey[]): boolean {
  return start.every((key, index) => field[index] === key);
}

/** A misspelt field is also a missing one, or breaks a rule of its parent. The spelling is the cause. */
function isEffectOfSpelling(issue: z.core.$ZodIssue, all: readonly z.core.$ZodIssue[]): boolean {
  const unknown = all.filter((one) => one.code === 'unrecognized_keys');
  if (issue.code === 'custom') return unknown.some(({ path }) => startsWith(path, issue.path));

  const isMissingFrom = (parent: readonly PropertyKey[], one: z.core.$ZodIssue): boolean =>
    one.input === undefined &&
    one.path.length === parent.length + 1 &&
    startsWith(one.path, parent);
  return unknown.some(
    ({ path, keys }) =>
      isMissingFrom(path, issue) &&
      all.filter((one) => isMissingFrom(path, one)).length <= keys.length,
  );
}

function mistakesIn(
  issues: readonly z.core.$ZodIssue[],
  file: string,
  parsed: ParsedYaml,
): Mistake[] {
  return issues
    .filter((issue) => !isEffectOfSpelling(issue, issues))
    .flatMap((issue) => {
      const { path, message } = issue;
      const fields =
        issue.code === 'unrecognized_keys' ? issue.keys.map((key) => [...path, key]) : [path];
      return fields.map((field) => {
        const cause = field.length > 0 ? `${field.join('.')}: ${message}` : message;
        return { file, line: parsed.lineOf(field), cause, field };
      });
    });
}

/** Every page of a build asks for the same messages and questions, and parsing is the slow part. */
const lastParsed = new Map<string, ParsedYaml & { readonly text: string }>();

function parseOnce(file: string, text: string): ParsedYaml {
  const earlier = lastParsed.get(file);
  const parsed = earlier?.text === text ? earlier : { text, ...parseYaml(text) };
  lastParsed.set(file, parsed);
  return parsed;
}

/** @param file One that has been read. */
export function lineOfField(file: string, field: readonly PropertyKey[]): number | undefined {
  return lastParsed.get(file)?.lineOf(field);
}

export interface Inspection<Value> {
  readonly mistakes: readonly Mistake[];
  /** As it was written. Missing if the syntax is beyond repair. */
  readonly data?: unknown;
  /** Missing if the schema refused anything. */
  readonly value?: Value;
}

/** Finds all that is wrong with a YAML or JSON text. */
export function inspectYaml<Schema extends z.ZodType>(
  file: string,
  text: string,
  schema: Schema,
): Inspection<z.output<Schema>> {
  const parsed = parseOnce(file, text);
  const mistakes: Mistake[] = parsed.faults.map((fault) => ({ file, ...fault }));
  if (!parsed.document) return { mistakes };

  let data: unknown;
  try {
    data = parsed.document.toJS();
  } catch (error) {
    // An alias with no anchor, or too many aliases.
    const cause = error instanceof Error ? error.message : String(error);
    return { mistakes: [...mistakes, { file, cause }] };
  }
  const result = schema.safeParse(data, { error: withFix, reportInput: true });
  if (result.success) return { mistakes, data, value: result.data };
  return { mistakes: [...mistakes, ...mistakesIn(result.error.issues, file, parsed)], data };
}

/** Reads a YAML or JSON file against a schema. An error names each mistake's line and field. */
export function readYaml<Schema extends z.ZodType>(path: string, schema: Schema): z.output<Schema> {
  const { mistakes, value } = inspectYaml(path, readText(path), schema);
  if (mistakes.length > 0) throw new AuthorError(mistakes);
  return value as z.output<Schema>;
}
