import { compareText } from '../../../text/compare.ts';
import { goQuote } from '../../../text/go-quote.ts';
import type { Context } from '../../command.ts';
import { KubectlError } from '../../errors.ts';
import { KUBECONFIG_PATH } from '../../kubeconfig.ts';
import { formatRows } from '../../printers/align.ts';
import {
  changeEntry,
  givenSettings,
  onlyArgument,
  sortedNames,
  unexpectedArguments,
} from './entries.ts';

export function printCurrentContext({ kubeconfig, out }: Context): void {
  if (kubeconfig.currentContext === '') throw new KubectlError('current-context is not set');
  out(`${kubeconfig.currentContext}\n`);
}

export function getContexts(context: Context): void {
  const { args, flags, kubeconfig, failures } = context;
  const output = flags.text('output');
  if (output !== undefined && output !== 'name') {
    throw new KubectlError(
      `--output ${output} is not available in kubectl config get-contexts; resetting to default output format`,
    );
  }
  const asked = args.length > 0 ? args : sortedNames(context, 'contexts');
  for (const name of asked) {
    if (!kubeconfig.contexts.has(name))
      failures.push(new KubectlError(`context ${name} not found`));
  }
  const found = asked.filter((name) => kubeconfig.contexts.has(name)).sort(compareText);
  const rows = found.map((name) => {
    if (output) return [name];
    const { cluster = '', user = '', namespace = '' } = kubeconfig.contexts.get(name) ?? {};
    const mark = name === kubeconfig.currentContext ? '*' : ' ';
    return [mark, name, cluster, user, namespace].map(String);
  });
  if (!output && !flags.isOn('no-headers')) {
    rows.unshift(['CURRENT', 'NAME', 'CLUSTER', 'AUTHINFO', 'NAMESPACE']);
  }
  context.out(formatRows(rows));
}

function contextToSet(context: Context): string {
  const { args, flags, kubeconfig } = context;
  const [name, extra] = args;
  if (extra !== undefined) throw unexpectedArguments(context);
  if (!flags.isOn('current')) {
    if (name) return name;
    throw new KubectlError('you must specify a non-empty context name or --current');
  }
  if (name) throw new KubectlError('you cannot specify both a context name and --current');
  if (kubeconfig.currentContext === '') throw new KubectlError('no current context is set');
  return kubeconfig.currentContext;
}

export function setContext(context: Context): void {
  const name = contextToSet(context);
  const outcome = context.kubeconfig.contexts.has(name) ? 'modified' : 'created';
  changeEntry(context, 'contexts', name, givenSettings(context, ['cluster', 'user', 'namespace']));
  context.out(`Context ${goQuote(name)} ${outcome}.\n`);
}

export function useContext(context: Context): void {
  const { kubeconfig, out } = context;
  const name = onlyArgument(context);
  if (name === '') throw new KubectlError('empty context names are not allowed');
  if (!kubeconfig.contexts.has(name)) {
    throw new KubectlError(`no context exists with the name: ${goQuote(name)}`);
  }
  kubeconfig.currentContext = name;
  out(`Switched to context ${goQuote(name)}.\n`);
}

export function renameContext(context: Context): void {
  const { args, kubeconfig, out } = context;
  const [name = '', newName] = args;
  if (args.length !== 2) throw unexpectedArguments(context);
  if (!newName) throw new KubectlError('You must specify a new non-empty context name');
  const refusal = (cause: string): KubectlError =>
    new KubectlError(`cannot rename the context ${goQuote(name)}, ${cause} in ${KUBECONFIG_PATH}`);
  const entry = kubeconfig.contexts.get(name);
  if (!entry) throw refusal("it's not");
  if (kubeconfig.contexts.has(newName))
    throw refusal(`the context ${goQuote(newName)} already exists`);

  kubeconfig.contexts.set(newName, entry).delete(name);
  if (kubeconfig.currentContext === name) kubeconfig.currentContext = newName;
  out(`Context ${goQuote(name)} renamed to ${goQuote(newName)}.\n`);
}
