import { goPrint } from '../../cluster/go-json.ts';
import { isRecord, member, sortedEntries } from '../../cluster/json.ts';
import { overLimit } from '../errors.ts';
import { KUBECTL_LIMITS } from '../limits.ts';
import { goType } from './go-type.ts';
import { JsonPathError, type Path, type Step, type Template } from './parse.ts';

type StepOf<Kind> = Extract<Step, { kind: Kind }>;
type Scalar = string | number | boolean;

const COMPARISONS = new Map(
  Object.entries<(left: Scalar, right: Scalar) => boolean>({
    '==': (left, right) => left === right,
    '!=': (left, right) => left !== right,
    '<': (left, right) => left < right,
    '<=': (left, right) => left <= right,
    '>': (left, right) => left > right,
    '>=': (left, right) => left >= right,
  }),
);

function isScalar(value: unknown): value is Scalar {
  return typeof value !== 'object';
}

function compare(left: unknown, operator: string, right: unknown): boolean {
  const holds = COMPARISONS.get(operator);
  if (!holds) throw new JsonPathError(`unrecognized filter operator ${operator}`);
  const invalid = 'invalid type for comparison';
  if (!isScalar(left) || !isScalar(right)) throw new JsonPathError(invalid);
  if (goType(left) !== goType(right)) throw new JsonPathError('incompatible types for comparison');
  if (typeof left === 'boolean' && /[<>]/.test(operator)) throw new JsonPathError(invalid);
  return holds(left, right);
}

/** Go walks a map in random order; we take the sorted one. */
function childrenOf(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  return isRecord(value) ? sortedEntries(value).map(([, child]) => child) : [];
}

function descendantsOf(value: unknown): unknown[] {
  const children = childrenOf(value);
  const hasParts = children.length > 0 || (typeof value === 'string' && value !== '');
  return hasParts ? [value, ...children.flatMap(descendantsOf)] : [];
}

function boundsOf(step: StepOf<'index' | 'slice'>, length: number): [number, number] {
  const fromEnd = (index: number): number => (index < 0 ? index + length : index);
  if (step.kind === 'index') return [fromEnd(step.index), fromEnd(step.index) + 1];
  return [fromEnd(step.start), fromEnd(step.end ?? length)];
}

/** The part of each list in turn. */
function* slices(
  step: StepOf<'index' | 'slice'>,
  values: readonly unknown[],
): Generator<unknown[]> {
  const stride = step.kind === 'slice' ? (step.stride ?? 1) : 1;

  for (const value of values.filter((candidate) => candidate !== null)) {
    if (!Array.isArray(value)) throw new JsonPathError(`${goType(value)} is not array or slice`);
    const { length } = value;
    const [start, end] = boundsOf(step, length);
    // As in kubectl, an empty slice also drops the lists after it.
    if (start === end) break;
    const outside = (index: number): JsonPathError =>
      new JsonPathError(`array index out of bounds: index ${index}, length ${length}`);
    if (start < 0 || start >= length) throw outside(start);
    if (end < 0 || end > length) throw outside(end - 1);
    if (start > end) {
      throw new JsonPathError(`starting index ${start} is greater than ending index ${end}`);
    }
    if (stride <= 0) throw new JsonPathError('step must be > 0');
    const count = Math.ceil((end - start) / stride);
    yield Array.from({ length: count }, (_, index): unknown => value[start + index * stride]);
  }
}

function startsWithWord(path: Path | undefined, name: string): boolean {
  return path?.[0]?.kind === 'word' && path[0].name === name;
}

/** The position of the `{end}` that closes a range, or the template's end if it has none. */
function endOfRange(template: Template, range: number): number {
  let depth = 0;
  for (let at = range; at < template.length; at++) {
    if (startsWithWord(template[at], 'range')) depth += 1;
    if (startsWithWord(template[at], 'end') && --depth === 0) return at;
  }
  return template.length;
}

class Evaluation {
  #work = 0;

  template(template: Template, current: unknown): unknown[][] {
    const results: unknown[][][] = [];
    for (let at = 0; at < template.length; at++) {
      const path = template[at] ?? [];
      if (startsWithWord(path, 'range')) {
        const body = template.slice(at + 1, endOfRange(template, at));
        for (const item of this.#path(path.slice(1), [current])) {
          results.push(this.template(body, item));
        }
        at += body.length + 1;
      } else {
        results.push([this.#path(path, [current])]);
      }
    }
    return results.flat();
  }

  #spend(values: unknown[]): unknown[] {
    const limit = KUBECTL_LIMITS.templateWork;
    this.#work += values.length + 1;
    if (this.#work > limit) throw overLimit("the template's work", limit, 'values');
    return values;
  }

  #path(path: Path, start: unknown[]): unknown[] {
    return path.reduce((values, step) => this.#spend(this.#step(step, values)), this.#spend(start));
  }

  #step(step: Step, values: unknown[]): unknown[] {
    switch (step.kind) {
      case 'text':
        return [step.value];
      case 'constant':
        return values.map(() => step.value);
      case 'field':
        return values
          .map((value) => member(value, step.name))
          .filter((found) => found !== undefined);
      case 'children':
        return values.flatMap((value) => this.#spend(childrenOf(value)));
      case 'descendants':
        return values.flatMap((value) => this.#spend(descendantsOf(value)));
      case 'index':
      case 'slice':
        return Array.from(slices(step, values), (part) => this.#spend(part)).flat();
      case 'union':
        return step.paths.flatMap((path) => this.#path(path, values));
      case 'filter':
        return values.flatMap((value) => this.#filter(step, value));
      case 'word':
        if (step.name === 'end') throw new JsonPathError('not in range, nothing to end');
        throw new JsonPathError(`unrecognized identifier ${step.name}`);
    }
  }

  #filter({ left, comparison }: StepOf<'filter'>, value: unknown): unknown[] {
    if (!Array.isArray(value)) {
      throw new JsonPathError(`${goPrint(value)} is not array or slice and cannot be filtered`);
    }
    return value.filter((item) => {
      const lefts = this.#path(left, [item]);
      if (!comparison || lefts.length === 0) return lefts.length > 0;
      const rights = this.#path(comparison.right, [item]);
      if (lefts.length > 1 || rights.length > 1) {
        throw new JsonPathError('can only compare one element at a time');
      }
      return rights.length > 0 && compare(lefts[0], comparison.operator, rights[0]);
    });
  }
}

/**
 * The values that each part of a template finds, with ranges unrolled. A missing field finds none.
 * @throws {JsonPathError}
 */
export function evaluateTemplate(template: Template, data: unknown): unknown[][] {
  return new Evaluation().template(template, data);
}
