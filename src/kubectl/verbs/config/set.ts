// Changing a cluster, a user, or one property by its path.

import { goQuote } from '../../../text/go-quote.ts';
import type { Context } from '../../command.ts';
import { KubectlError, notModelled } from '../../errors.ts';
import { SECTIONS, type Section } from '../../kubeconfig.ts';
import {
  changeEntry,
  FIELDS,
  givenSettings,
  onlyArgument,
  unexpectedArguments,
} from './entries.ts';

interface Property {
  section: Section;
  name: string;
  field: string | undefined;
}

const CURRENT_CONTEXT = 'current-context';
const INSECURE = 'insecure-skip-tls-verify';
const AUTHORITY = 'certificate-authority-data';

export function setCluster(context: Context): void {
  const { flags, out } = context;
  const name = onlyArgument(context);
  if (name === '') throw new KubectlError('you must specify a non-empty cluster name');
  changeEntry(context, 'clusters', name, {
    ...givenSettings(context, ['server', 'proxy-url']),
    ...(flags.has(INSECURE) && { [INSECURE]: undefined }),
    ...(flags.isOn(INSECURE) && { [INSECURE]: true, [AUTHORITY]: undefined }),
  });
  out(`Cluster ${goQuote(name)} set.\n`);
}

export function setCredentials(context: Context): void {
  const name = onlyArgument(context);
  if (name === '') throw new KubectlError('you must specify a non-empty user name');
  const given = givenSettings(context, ['token', 'username', 'password']);
  const isBasic = (given.username ?? given.password) !== undefined;
  if (given.token && isBasic) {
    throw new KubectlError(
      'you cannot specify more than one authentication method at the same time: --token, --username/--password',
    );
  }
  changeEntry(context, 'users', name, {
    ...given,
    ...(isBasic && { token: undefined }),
    ...(given.token !== undefined && { username: undefined, password: undefined }),
  });
  context.out(`User ${goQuote(name)} set.\n`);
}

function unknownProperty(path: string): KubectlError {
  return notModelled(`the property ${path}`, 'kubectl config view shows those that are.');
}

/** An entry's name may contain dots. */
function propertyAt(path: string): Property {
  const [first, ...rest] = path.split('.');
  const section = SECTIONS.find((known) => known === first);
  if (!section || rest.length === 0) throw unknownProperty(path);
  const field =
    rest.length > 1 && FIELDS[section].includes(rest.at(-1) ?? '') ? rest.pop() : undefined;
  return { section, name: rest.join('.'), field };
}

export function setProperty(context: Context): void {
  const [path = '', value] = context.args;
  if (context.args.length !== 2) throw unexpectedArguments(context);
  if (!value) throw new KubectlError('you cannot use set to unset a property');
  if (path === CURRENT_CONTEXT) {
    context.kubeconfig.currentContext = value;
  } else {
    const { section, name, field } = propertyAt(path);
    if (!field || field === INSECURE || field === AUTHORITY) throw notModelled(`setting ${path}`);
    changeEntry(context, section, name, { [field]: value });
  }
  context.out(`Property ${goQuote(path)} set.\n`);
}

export function unsetProperty(context: Context): void {
  const { kubeconfig, out } = context;
  const path = onlyArgument(context);
  if (path === CURRENT_CONTEXT) {
    kubeconfig.currentContext = '';
  } else {
    const { section, name, field } = propertyAt(path);
    if (!field) kubeconfig[section].delete(name);
    else if (kubeconfig[section].has(name))
      changeEntry(context, section, name, { [field]: undefined });
    else throw new KubectlError(`current map key \`${name}\` is invalid`);
  }
  out(`Property ${goQuote(path)} unset.\n`);
}
