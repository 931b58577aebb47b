import { unlessEmpty } from '../../../cluster/json.ts';
import type { Container, EnvVar, KubeObject } from '../../../cluster/objects.ts';
import { goQuote } from '../../../text/go-quote.ts';
import type { Command, Context } from '../../command.ts';
import { resultPrinter } from '../../printers/result.ts';
import { cutPair, splitPairs } from '../../resources/pairs.ts';
import {
  changeContainers,
  CONTAINER_VERB_FLAGS,
  forEachOwner,
  isChosen,
  hasContainers,
} from './containers.ts';

/** A variable that is there already keeps its place; new ones go last. */
function editedEnv(env: readonly EnvVar[], pairs: readonly string[]): EnvVar[] | undefined {
  const variables = new Map(env.map((variable) => [variable.name, variable]));
  for (const [name, value] of pairs.map(cutPair)) {
    if (value === undefined) variables.delete(name.slice(0, -1));
    else variables.set(name, value === '' ? { name } : { name, value });
  }
  return unlessEmpty([...variables.values()]);
}

function describeVariable({ name, value = '', valueFrom }: EnvVar): string {
  if (!valueFrom) return `${name}=${value}`;
  const { configMapKeyRef, secretKeyRef, fieldRef, resourceFieldRef } = valueFrom;
  const key = configMapKeyRef ?? secretKeyRef;
  if (key)
    return `# ${name} from ${secretKeyRef ? 'secret' : 'configmap'} ${key.name ?? ''}, key ${key.key}`;
  if (fieldRef) return `# ${name} from field path ${fieldRef.fieldPath}`;
  return `# ${name} from resource field ${resourceFieldRef?.resource ?? ''}`;
}

function listing({ kind, metadata }: KubeObject, container: Container, pairs: string[]): string {
  const variables = (editedEnv(container.env ?? [], pairs) ?? []).map(describeVariable);
  const title = `# ${kind} ${metadata.name}, container ${container.name}`;
  return `${[title, ...variables].join('\n')}\n`;
}

function run(context: Context): void {
  const { flags } = context;
  const print = resultPrinter(context);
  const { resources, pairs } = splitPairs(context.args, 'environment');
  pairs.unshift(...flags.list('env'));
  const wanted = flags.text('containers') ?? '*';
  const isWanted = (container: Container): boolean => isChosen(context, container);

  forEachOwner(context, resources, ({ object, type, containers }) => {
    const chosen = containers.filter(isWanted);
    if (chosen.length === 0) {
      context.warn(
        `${type.kind}/${object.metadata.name} does not have any containers matching ${goQuote(wanted)}`,
      );
    }
    if (flags.isOn('list')) {
      context.out(chosen.map((container) => listing(object, container, pairs)).join(''));
      return;
    }
    const prefix = 'failed to patch env update to pod template: ';
    const changed = changeContainers(context, object, prefix, (container) =>
      isWanted(container)
        ? { ...container, env: editedEnv(container.env ?? [], pairs) }
        : container,
    );
    if (changed) print(changed, 'env updated');
  });
}

export const env: Command = {
  summary: 'Set or remove environment variables',
  usage: 'TYPE/NAME KEY=VALUE... KEY-...',
  takes: hasContainers,
  flags: ['containers', 'env', 'list', ...CONTAINER_VERB_FLAGS],
  shorthands: { env: 'e' },
  otherFlags: 'from keys overwrite prefix resolve',
  run,
};
