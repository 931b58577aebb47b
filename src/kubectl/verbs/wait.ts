import type { KubeObject } from '../../cluster/objects.ts';
import type { Task } from '../../process/task.ts';
import { forEachItem, waitForEachItem, type Command, type Context } from '../command.ts';
import { KubectlError } from '../errors.ts';
import { FILE_FLAGS } from '../flags/definitions.ts';
import { qualifiedName } from '../printers/names.ts';
import { resultPrinter } from '../printers/result.ts';
import { fetchTarget, lookUp, select, type Target } from '../resources/select.ts';
import { startWaiting, timedOut, type Wait } from '../waiting.ts';
import { parseCondition } from './wait-conditions.ts';

const DEFAULT_TIMEOUT = 30_000;

/** Whether the wait is over, given the object as it was at the start and as it is now. */
type Goal = (first: KubeObject, current: KubeObject | undefined) => boolean;

function goalOf(condition: string): Goal {
  if (condition.toLowerCase() === 'create') return () => true;
  if (condition.toLowerCase() === 'delete') {
    return (first, current) => current?.metadata.uid !== first.metadata.uid;
  }
  const test = parseCondition(condition);
  return (_, current) => current !== undefined && test(current);
}

function* waitForCreation(context: Context, wait: Wait, named: Target[]): Task<Target[]> {
  let targets = named;
  const exist = (): boolean => {
    if (named.length === 0) targets = select(context, context.args).targets;
    return targets.length > 0 && targets.every((target) => lookUp(context, target));
  };
  if (yield* wait('the objects to appear', exist)) return targets;
  throw new KubectlError('timed out waiting for the condition');
}

function* run(context: Context): Task {
  const { args, flags, failures } = context;
  const condition = flags.text('for') ?? '';
  const goal = goalOf(condition);
  const print = resultPrinter(context);
  const timeout = flags.number('timeout') ?? DEFAULT_TIMEOUT;
  const wait = startWaiting(context, timeout < 0 ? undefined : timeout);

  let { targets } = select(context, args);
  if (failures.length > 0) return;
  if (condition.toLowerCase() === 'create')
    targets = yield* waitForCreation(context, wait, targets);
  if (condition.toLowerCase() === 'delete')
    targets = targets.filter((target) => lookUp(context, target));
  else if (targets.length === 0) throw new KubectlError('no matching resources found');

  // The objects are read first, as some may go while an earlier one is waited for.
  const found: [Target, KubeObject][] = [];
  forEachItem(context, targets, (target) => found.push([target, fetchTarget(context, target)]));
  yield* waitForEachItem(context, found, function* ([target, first]) {
    if (!(yield* wait(qualifiedName(first), () => goal(first, lookUp(context, target))))) {
      throw timeout === 0
        ? new KubectlError(`condition not met for ${target.type.plural}/${target.name}`)
        : timedOut(target);
    }
    print(lookUp(context, target) ?? first, 'condition met');
  });
}

export const wait: Command = {
  summary: 'Let time pass until objects reach a condition',
  usage:
    '(TYPE/NAME... | TYPE -l SELECTOR) --for=(condition=NAME | jsonpath=PATH=VALUE | create | delete)',
  takes: 'any',
  flags: [
    'for',
    'timeout',
    'selector',
    'field-selector',
    'all',
    'all-namespaces',
    'output',
    ...FILE_FLAGS,
  ],
  otherFlags: 'local',
  run,
};
