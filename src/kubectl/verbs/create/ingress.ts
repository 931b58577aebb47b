import { sortedEntries, unlessEmpty, unlessZero } from '../../../cluster/json.ts';
import type { Labels } from '../../../selector/requirement.ts';
import type { Command, Context } from '../../command.ts';
import { KubectlError, notModelled } from '../../errors.ts';
import { CREATE_FLAGS } from '../../flags/definitions.ts';
import { numberOrName } from '../../flags/ports.ts';
import { cutPair } from '../../resources/pairs.ts';
import { createGenerated, nameArgument } from './generate.ts';

interface Rule {
  host: string;
  path: object;
  /** Empty for TLS with no Secret, and `undefined` for no TLS. */
  secret: string | undefined;
}

interface Tls {
  hosts?: string[];
  secretName?: string;
}

const RULE = /^[\w*.-]*\/.*=[\w-]+:[\w-]/;

function backendOf(written: string): object {
  const [name, writtenPort = ''] = written.split(':');
  const port = numberOrName(writtenPort);
  const named =
    typeof port === 'number' ? { number: unlessZero(port) } : { name: port || undefined };
  return { service: { name, port: named } };
}

function readRule(written: string): Rule {
  if (!RULE.test(written)) {
    throw new KubectlError(
      `rule ${written} is invalid and should be in format host/path=svcname:svcport[,tls[=secret]]`,
    );
  }
  const [route = '', tls, extra] = written.split(',');
  const [address = '', service] = route.split('=');
  // Real kubectl crashes on these.
  if (!service?.includes(':'))
    throw notModelled('a rule with a comma or an equals sign in its path');
  const slash = address.indexOf('/');
  const path = address.slice(slash).replace(/\*$/, '');
  const pathType = address.endsWith('*') ? 'Prefix' : 'Exact';
  const hasTls = tls !== undefined && extra === undefined;
  return {
    host: address.slice(0, slash),
    path: { path, pathType, backend: backendOf(service) },
    secret: hasTls ? (tls.split('=')[1] ?? '') : undefined,
  };
}

/** A host's first rule with TLS decides its Secret, and hosts with the same Secret share an entry. */
function tlsOf(rules: readonly Rule[]): Tls[] {
  const secrets = new Map<string, string>();
  for (const { host, secret } of rules) {
    if (secret !== undefined && !secrets.has(host)) secrets.set(host, secret);
  }
  const entries = new Map<string, Tls>();
  for (const [host, secret] of secrets) {
    const entry = entries.get(secret);
    if (entry) entry.hosts = [...(entry.hosts ?? []), host];
    else if (host || secret) {
      entries.set(secret, { hosts: host ? [host] : undefined, secretName: secret || undefined });
    }
  }
  return [...entries.values()];
}

function routesOf(rules: readonly Rule[]): object[] {
  return Array.from(
    Map.groupBy(rules, ({ host }) => host),
    ([host, ofHost]) => ({
      host: host || undefined,
      http: { paths: ofHost.map(({ path }) => path) },
    }),
  );
}

function annotationsOf({ flags }: Context): Labels | undefined {
  const pairs = flags.list('annotation').map((written) => {
    const [key, value] = cutPair(written);
    if (value !== undefined) return [key, value] as const;
    throw new KubectlError(`annotation ${written} is invalid and should be in format key=[value]`);
  });
  return pairs.length > 0
    ? Object.fromEntries(sortedEntries(Object.fromEntries(pairs)))
    : undefined;
}

function run(context: Context): void {
  const { flags } = context;
  const name = nameArgument(context);
  const fallback = flags.text('default-backend');
  const rules = flags.list('rule').map(readRule);
  if (!fallback && rules.length === 0) {
    throw new KubectlError(
      'not enough information provided: every ingress has to either specify a default-backend ' +
        '(which catches all traffic) or a list of rules (which catch specific paths)',
    );
  }
  const annotations = annotationsOf(context);
  if (fallback && fallback.split(':').length !== 2) {
    throw new KubectlError('default-backend should be in format servicename:serviceport');
  }
  const manifest = {
    apiVersion: 'networking.k8s.io/v1',
    kind: 'Ingress',
    metadata: { name, annotations },
    spec: {
      ingressClassName: flags.text('class'),
      defaultBackend: fallback && backendOf(fallback),
      tls: unlessEmpty(tlsOf(rules)),
      rules: unlessEmpty(routesOf(rules)),
    },
    status: { loadBalancer: {} },
  };
  createGenerated(context, 'ingress', manifest);
}

export const ingress: Command = {
  summary: 'Create an Ingress',
  usage: 'NAME --rule=HOST/PATH=SERVICE:PORT[,tls[=SECRET]]',
  aliases: ['ing'],
  flags: ['rule', 'class', 'default-backend', 'annotation', ...CREATE_FLAGS],
  run,
};
