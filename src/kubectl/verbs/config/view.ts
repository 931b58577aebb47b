import type { Context } from '../../command.ts';
import { KubectlError, usageError } from '../../errors.ts';
import type { Entry, Section } from '../../kubeconfig.ts';
import { documentPrinter } from '../../printers/output.ts';
import { FIELDS, nounOf, sortedNames } from './entries.ts';

const HIDDEN: Entry = {
  'certificate-authority-data': 'DATA+OMITTED',
  token: 'REDACTED',
  password: 'REDACTED',
};

/** These are written even when they are empty. */
const ALWAYS_WRITTEN: Entry = { server: '', cluster: '', user: '' };

function shownEntry({ flags }: Context, section: Section, entry: Entry): Entry {
  const hidden = flags.isOn('raw') || flags.isOn('flatten') ? {} : HIDDEN;
  const shown = (field: string): Entry[string] =>
    entry[field] === undefined ? ALWAYS_WRITTEN[field] : (hidden[field] ?? entry[field]);
  return Object.fromEntries(FIELDS[section].map((field) => [field, shown(field)]));
}

function namesInUse({ kubeconfig }: Context, current: string): Record<Section, string[]> {
  if (current === '') throw new KubectlError('current-context must exist in order to minify');
  const located = (section: Section, name: Entry[string]): string[] => {
    if (typeof name !== 'string') return [];
    if (kubeconfig[section].has(name)) return [name];
    throw new KubectlError(`cannot locate ${nounOf(section)} ${name}`);
  };
  const { cluster, user } = kubeconfig.contexts.get(current) ?? {};
  return {
    contexts: located('contexts', current),
    clusters: located('clusters', cluster),
    users: located('users', user),
  };
}

export function view(context: Context): void {
  const { args, flags, kubeconfig, path } = context;
  if (args.length > 0) throw usageError(path, `unexpected arguments: [${args.join(' ')}]`);
  const print = documentPrinter(context, { byDefault: 'yaml', keepsOrder: true });
  const minifies = flags.isOn('minify');
  const current = (minifies ? flags.text('context') : undefined) ?? kubeconfig.currentContext;
  const inUse = minifies ? namesInUse(context, current) : undefined;

  function listed(section: Section): object[] | null {
    const entries = (inUse?.[section] ?? sortedNames(context, section)).map((name) => ({
      name,
      [nounOf(section)]: shownEntry(context, section, kubeconfig[section].get(name) ?? {}),
    }));
    return entries.length > 0 ? entries : null;
  }
  const config = {
    kind: 'Config',
    apiVersion: 'v1',
    clusters: listed('clusters'),
    users: listed('users'),
    contexts: listed('contexts'),
    'current-context': current,
  };
  print(config);
}
