import { goPrint } from '../../cluster/go-json.ts';
import { member, valuesAt } from '../../cluster/json.ts';
import type { KubeObject } from '../../cluster/objects.ts';
import { goQuote } from '../../text/go-quote.ts';
import { KubectlError } from '../errors.ts';
import { evaluateTemplate } from '../jsonpath/evaluate.ts';
import { completePath, parseTemplate } from '../jsonpath/parse.ts';
import { cutPair } from '../resources/pairs.ts';

export type Test = (object: KubeObject) => boolean;

function conditionTest(spec: string): Test {
  const [type, status = 'true'] = cutPair(spec.toLowerCase());
  return (object) => {
    const condition = valuesAt(object, 'status.conditions').find(
      (candidate) => goPrint(member(candidate, 'type')).toLowerCase() === type,
    );
    const observed =
      member(condition, 'observedGeneration') ?? member(object.status, 'observedGeneration');
    const isStale = typeof observed === 'number' && observed < (object.metadata.generation ?? 0);
    return !isStale && goPrint(member(condition, 'status')).toLowerCase() === status;
  };
}

function jsonPathTest(spec: string): Test {
  // A lone `=` parts the path from the value; `==` belongs to a filter.
  const [path = '', written, ...extra] = spec.split(/(?<!=)=(?!=)/);
  if (extra.length > 0) {
    throw new KubectlError(
      "jsonpath wait format must be --for=jsonpath='{.status.readyReplicas}'=3 or --for=jsonpath='{.status.readyReplicas}'",
    );
  }
  if (written === '') {
    throw new KubectlError(
      "jsonpath wait has to have a value after equal sign, like --for=jsonpath='{.status.readyReplicas}'=3",
    );
  }
  if (path === '') throw new KubectlError('jsonpath expression cannot be empty');
  const template = parseTemplate(completePath(path));
  const wanted = written?.replace(/^['"]|['"]$/g, '').trim();

  return (object) => {
    const [found, ...others] = evaluateTemplate(template, object).flat();
    if (found === undefined) return false;
    if (others.length > 0)
      throw new KubectlError('given jsonpath expression matches more than one value');
    if (wanted === undefined) return true;
    if (typeof found === 'object' && found !== null) {
      throw new KubectlError('jsonpath leads to a nested object or list which is not supported');
    }
    return goPrint(found).trim() === wanted;
  };
}

/** Reads a value of `--for` other than `create` and `delete`. */
export function parseCondition(written: string): Test {
  const [kind, spec] = cutPair(written);
  if (spec !== undefined && kind.toLowerCase() === 'condition') return conditionTest(spec);
  if (spec !== undefined && kind.toLowerCase() === 'jsonpath') return jsonPathTest(spec);
  throw new KubectlError(`unrecognized condition: ${goQuote(written)}`);
}
