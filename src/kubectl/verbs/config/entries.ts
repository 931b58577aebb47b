// What clusters, users and contexts have in common.

import { compact } from '../../../cluster/json.ts';
import { compareText } from '../../../text/compare.ts';
import type { Context } from '../../command.ts';
import { KubectlError, overLimit } from '../../errors.ts';
import type { FlagName } from '../../flags/definitions.ts';
import { KUBECONFIG_PATH, type Entry, type Section } from '../../kubeconfig.ts';
import { KUBECTL_LIMITS } from '../../limits.ts';

/** The modelled settings of each section, in the order in which kubectl writes them. */
export const FIELDS: Record<Section, readonly string[]> = {
  clusters: ['server', 'insecure-skip-tls-verify', 'certificate-authority-data', 'proxy-url'],
  users: ['token', 'username', 'password'],
  contexts: ['cluster', 'user', 'namespace'],
};

export function nounOf(section: Section): string {
  return section.slice(0, -1);
}

export function unexpectedArguments({ args }: Context): KubectlError {
  return new KubectlError(`Unexpected args: [${args.join(' ')}]`);
}

export function onlyArgument(context: Context): string {
  const [name, extra] = context.args;
  if (name === undefined || extra !== undefined) throw unexpectedArguments(context);
  return name;
}

export function sortedNames({ kubeconfig }: Context, section: Section): string[] {
  return [...kubeconfig[section].keys()].sort(compareText);
}

/** The settings that these flags give. An empty value removes one. */
export function givenSettings({ flags }: Context, names: readonly FlagName[]): Entry {
  const given = names.filter((name) => flags.has(name));
  return Object.fromEntries(given.map((name) => [name, flags.text(name)]));
}

/** Creates the entry if need be. */
export function changeEntry(
  context: Context,
  section: Section,
  name: string,
  changes: Entry,
): void {
  const entries = context.kubeconfig[section];
  const limit = KUBECTL_LIMITS.configEntries;
  if (!entries.has(name) && entries.size >= limit)
    throw overLimit('the kubeconfig', limit, section);
  entries.set(name, compact({ ...entries.get(name), ...changes }));
}

export function listNames(context: Context, section: Section): void {
  context.out(`${['NAME', ...sortedNames(context, section)].join('\n')}\n`);
}

export function deleteEntry(context: Context, section: Section): void {
  const { kubeconfig, out, err } = context;
  const name = onlyArgument(context);
  const subject = `${nounOf(section)} ${name}`;
  if (!kubeconfig[section].delete(name)) {
    throw new KubectlError(`cannot delete ${subject}, not in ${KUBECONFIG_PATH}`);
  }
  if (section === 'contexts' && name === kubeconfig.currentContext) {
    err(
      'warning: this removed your active context, use "kubectl config use-context" to select a different one\n',
    );
  }
  out(`deleted ${subject} from ${KUBECONFIG_PATH}\n`);
}
