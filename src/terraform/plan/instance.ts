// The provider's part: what a difference between the state and the arguments calls for.
import type { Resource } from '../config/resource.ts';

import { STEPS } from '../hcl/budget.ts';
import type { Body } from '../hcl/syntax.ts';
import type { Action, Reason } from '../results.ts';
import { BUILT_IN_TYPE, type Instance } from '../state/state.ts';
import { equals, isIdentical } from '../values/equality.ts';
import { toJson } from '../values/json.ts';
import { STRING } from '../values/type.ts';
import {
  isWhollyKnown,
  NULL,
  object,
  string,
  tuple,
  typeOf,
  unknown,
  type Entries,
  type Value,
} from '../values/value.ts';
import type { Environment, Repetition } from './environment.ts';

const BUILT_IN_ARGUMENTS = ['input', 'triggers_replace'];
export const BUILT_IN_ATTRIBUTES = ['id', 'input', 'output', 'triggers_replace'];

const NEW_ID = unknown(STRING, true);

export interface Outcome {
  readonly action: Action;
  readonly reason?: Reason;
  /** All the attributes, `id` among them. */
  readonly after: Entries;
}

/** The nested blocks of one type become a tuple of objects. Gives nothing after an error. */
export function evaluateBody(
  body: Body,
  repetition: Repetition,
  environment: Environment,
): Entries | undefined {
  const before = environment.problems.length;
  const entries = new Map<string, Value>();
  for (const { name, value } of body.attributes.values())
    entries.set(name, environment.evaluate(value, repetition) ?? NULL);
  for (const [type, blocks] of Map.groupBy(body.blocks, (block) => block.type.text)) {
    environment.budget.spend(blocks.length * STEPS.setting);
    entries.set(
      type,
      tuple(blocks.map((block) => object(evaluateBody(block, repetition, environment) ?? []))),
    );
  }
  return environment.problems.length > before ? undefined : entries;
}

/** One instance's arguments. Gives nothing after an error. */
export function evaluateArguments(
  { body }: Resource,
  repetition: Repetition,
  environment: Environment,
): Entries | undefined {
  const entries = evaluateBody(body, repetition, environment);
  if (!entries || environment.isFull) return undefined;
  environment.budget.keep(object(entries));
  return entries;
}

export function attributesOf({ id, attributes }: Instance): Entries {
  return object([...attributes, ['id', string(id)]]).entries;
}

/** What a reference to one instance gives. */
export function instanceValue(type: string, attributes: Entries): Value {
  if (type === BUILT_IN_TYPE) return object(attributes);
  const otherAttributes = attributes.get('id')?.kind === 'unknown' ? 'unknown' : 'placeholder';
  return { kind: 'object', entries: object(attributes).entries, otherAttributes };
}

function withId(attributes: Entries, id: Value): Entries {
  return object([...attributes, ['id', id]]).entries;
}

function created(type: string, wanted: Entries): Entries {
  if (type !== BUILT_IN_TYPE) return withId(wanted, NEW_ID);
  const [input = NULL, triggers = NULL] = BUILT_IN_ARGUMENTS.map((name) => wanted.get(name));
  const output = input.kind === 'null' ? input : unknown(typeOf(input));
  return object(Object.entries({ id: NEW_ID, input, output, triggers_replace: triggers })).entries;
}

function keepIgnored({ type, ignored }: Resource, wanted: Entries, prior: Entries): Entries {
  const all = type === BUILT_IN_TYPE ? BUILT_IN_ARGUMENTS : [...wanted.keys(), ...prior.keys()];
  const names = ignored === 'all' ? all : ignored.map(({ root }) => root);
  return new Map([...wanted, ...names.map((name) => [name, prior.get(name) ?? NULL] as const)]);
}

/** Gives nothing where only a replacement will do. */
function updateBuiltIn(wanted: Entries, prior: Entries): Outcome | undefined {
  const [input = NULL, triggers = NULL] = BUILT_IN_ARGUMENTS.map((name) => wanted.get(name));
  const [oldInput = NULL, oldTriggers = NULL] = BUILT_IN_ARGUMENTS.map((name) => prior.get(name));
  if (equals(triggers, oldTriggers) !== true) return undefined;
  // Only the type of a null differs. The provider asks for a new id, and Terraform sees no cause to replace.
  if (!isIdentical(triggers, oldTriggers))
    return { action: 'update', after: created(BUILT_IN_TYPE, wanted) };
  if (isIdentical(input, oldInput)) return { action: 'no-op', after: prior };
  return {
    action: 'update',
    after: new Map([...prior, ['input', input], ['output', unknown(typeOf(input))]]),
  };
}

/** The provider's schema would decide the types, so only the content counts. */
function sameContent(a: Value = NULL, b: Value = NULL): boolean {
  return isWhollyKnown(a) && isWhollyKnown(b) && toJson(a) === toJson(b);
}

function updateByAddress(wanted: Entries, prior: Entries): Outcome {
  const after = withId(wanted, prior.get('id') ?? NEW_ID);
  const isSame = [...after.keys(), ...prior.keys()].every((name) =>
    sameContent(after.get(name), prior.get(name)),
  );
  return { action: isSame ? 'no-op' : 'change', after };
}

/** @param prior The attributes in the state, if the instance is there. */
export function decide(
  resource: Resource,
  wanted: Entries,
  prior: Entries | undefined,
  mustReplace = false,
): Outcome {
  const { type } = resource;
  if (!prior) return { action: 'create', after: created(type, wanted) };
  if (mustReplace) return { action: 'replace', reason: 'requested', after: created(type, wanted) };
  const update = type === BUILT_IN_TYPE ? updateBuiltIn : updateByAddress;
  const outcome = update(keepIgnored(resource, wanted, prior), prior);
  return outcome ?? { action: 'replace', reason: 'triggers-replace', after: created(type, wanted) };
}
