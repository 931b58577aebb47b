import type { KubeObject } from '../../cluster/objects.ts';
import { parseQuantity } from '../../cluster/schema/quantity.ts';
import { compareText } from '../../text/compare.ts';
import { goQuote } from '../../text/go-quote.ts';
import { KubectlError } from '../errors.ts';
import { evaluateTemplate } from '../jsonpath/evaluate.ts';
import { goType } from '../jsonpath/go-type.ts';
import { completePath, parseTemplate } from '../jsonpath/parse.ts';

function compareFields(left: unknown, right: unknown): number {
  if (left === null || right === null) return Number(right === null) - Number(left === null);
  if (typeof left === 'number' && typeof right === 'number') return left - right;
  if (typeof left !== 'string' || typeof right !== 'string') {
    throw new KubectlError(`unsortable type: ${goType(left)}`);
  }
  const [leftAmount, rightAmount] = [parseQuantity(left), parseQuantity(right)];
  return leftAmount && rightAmount
    ? Number(leftAmount.nanos - rightAmount.nanos)
    : compareText(left, right);
}

/**
 * Sorts for `--sort-by`. As in kubectl, objects without the field come first, in reverse, and if
 * none has it, a table comes out empty.
 */
export function sortByField(objects: KubeObject[], field: string, isTable: boolean): KubeObject[] {
  if (objects.length < 2) return objects;
  const path = completePath(field);
  const template = parseTemplate(path);
  const keyed = objects.map((object) => ({
    object,
    key: evaluateTemplate(template, object)[0]?.[0],
  }));
  const present = keyed.filter(({ key }) => key !== undefined);
  if (present.length === 0 && !isTable) {
    throw new KubectlError(
      `couldn't find any field with path ${goQuote(path)} in the list of objects`,
    );
  }
  if (present.length === 0) return [];
  present.sort((left, right) => compareFields(left.key, right.key));
  const missing = keyed.filter(({ key }) => key === undefined).reverse();
  return [...missing, ...present].map(({ object }) => object);
}
