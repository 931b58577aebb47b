import { unlessEmpty } from '../../../cluster/json.ts';
import type { Container, EnvVar, KubeObject } from '../../../cluster/objects.ts';
import { goQuote } from '../../../text/go-quote.ts';
import type { Command, Context } from '../../command.ts';
import { notModelled } from '../../errors.ts';
import { FILE_FLAGS, WRITE_FLAGS } from '../../flags/definitions.ts';
import { resultPrinter } from '../../printers/result.ts';
import { cutPair, splitPairs } from '../../resources/pairs.ts';
import { forEachSelected } from '../../resources/select.ts';
import { changeContainers, hasContainers, podSpecOf } from './containers.ts';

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
  if (/.\*|\*./.test(wanted)) throw notModelled('a pattern in --containers', 'Give a name or *.');
  const isWanted = ({ name }: Container): boolean => wanted === '*' || wanted === name;

  forEachSelected(context, resources, (object, { type, name }) => {
    const { containers, initContainers = [] } = podSpecOf(context, object);
    const chosen = [...containers, ...initContainers].filter(isWanted);
    if (chosen.length === 0) {
      context.warn(`${type.kind}/${name} does not have any containers matching ${goQuote(wanted)}`);
    }
    if (flags.isOn('list')) {
      context.out(chosen.map((container) => listing(object, container, pairs)).join(''));
      return;
    }
    const changed = changeContainers(context, object, 'env', (container) =>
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
  flags: ['containers', 'env', 'list', 'selector', 'all', ...FILE_FLAGS, ...WRITE_FLAGS],
  shorthands: { env: 'e' },
  otherFlags: 'from keys local overwrite prefix resolve',
  run,
};
