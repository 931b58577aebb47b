// What the cluster's objects say about a name or an address.

import type { Cluster } from '../../../../cluster/cluster.ts';
import type { Facts } from '../../../../cluster/decision.ts';
import type { EndpointSlice, Service } from '../../../../cluster/objects.ts';
import { isFinished, isTerminating } from '../../../../cluster/readers.ts';
import { parseAddress } from '../../../addresses.ts';
import type { QueryReason } from '../../../exchange.ts';
import { MAX_LABEL } from '../../../names.ts';
import type { Note } from '../../../note.ts';
import { readyEndpoints, serviceNameOf, slicesOf } from '../../../services.ts';
import type { Options } from './options.ts';

/** One address and port that a name stands for, or the name that it is an alias of. */
export interface Target {
  readonly host: string;
  readonly port?: number;
  /** The labels of the target's own name, to the left of the zone. */
  readonly owner: string;
}

/** With no targets, the name does not exist. With an empty list it does, but holds nothing. */
export interface Finding extends Note<QueryReason> {
  readonly targets?: readonly Target[];
  /** The recorded release finds something else. */
  readonly isUnrecorded?: boolean;
}

/** What comes first in `[ENDPOINT. | _PORT._PROTOCOL.]SERVICE.NAMESPACE.svc`. */
interface Prefix {
  readonly endpoint?: string;
  readonly port: string;
  readonly protocol: string;
}

interface Port {
  readonly name?: string;
  readonly protocol?: string;
  readonly port?: number;
}

/** A part that the name leaves out matches anything. */
function matches(label: string, value = ''): boolean {
  return label === '' || label === value.toLowerCase();
}

/** A label cannot end in a dash, as `2001:db8::` would. */
function dashed(address: string): string {
  return address.replace(/[.:]/g, '-').replace(/-$/, '-0');
}

function finding(reason: QueryReason, facts: Facts, targets?: readonly Target[]): Finding {
  return { reason, facts, targets };
}

/** Something with no ports still has an address. */
function portsFor(name: Prefix, ports: readonly Port[] | null | undefined): Port[] {
  const all: readonly Port[] = ports?.length ? ports : [{}];
  return all.filter(
    (port) => matches(name.port, port.name) && matches(name.protocol, port.protocol),
  );
}

export class Directory {
  readonly #cluster: Cluster;
  readonly #options: Options;

  constructor(cluster: Cluster, options: Options) {
    this.#cluster = cluster;
    this.#options = options;
  }

  /** @param labels Those to the left of the zone, in lower case. */
  find(labels: readonly string[]): Finding {
    const [kind, namespace, service, ...prefix] = labels.toReversed();
    if (kind !== undefined && (!['svc', 'pod'].includes(kind) || prefix.length > 2)) {
      return finding('not-a-cluster-name', {});
    }
    if (namespace === undefined) return finding('only-names-below', {}, []);
    if (!this.#isExposed(namespace)) return finding('no-namespace', { namespace });
    if (kind === 'pod') return this.#findPod(namespace, service);
    if (service === undefined) return finding('only-names-below', {}, []);

    const [protocol = '', port = ''] =
      prefix.length === 2 ? prefix.map((label) => label.replace(/^_/, '')) : [];
    const endpoint = prefix.length === 1 ? prefix[0] : undefined;
    const object = this.#cluster.get('Service', namespace, service);
    if (!object) return finding('no-service', { service, namespace });
    this.#cluster.namespacesShown.add(namespace);
    return this.#findService(object, { endpoint, port, protocol });
  }

  /** The labels of the names for an address: a Service's, or else those of its endpoints. */
  ownersOf(address: string): string[] {
    const hasAddress = ({ spec }: Service): boolean => (spec.clusterIPs ?? []).includes(address);
    const service = this.#inExposedNamespaces(this.#cluster.list('Service')).find(hasAddress);
    if (service) return [`${service.metadata.name}.${service.metadata.namespace ?? ''}.svc`];

    const owners = this.#inExposedNamespaces(this.#cluster.list('EndpointSlice'))
      .flatMap((slice) => this.#endpointsOf(slice))
      .filter(({ host }) => host === address);
    return [...new Set(owners.map(({ owner }) => owner))];
  }

  hasExternalAddress(address: string): boolean {
    return this.#cluster.list('Service').some(({ spec }) => spec.externalIPs?.includes(address));
  }

  #isExposed(namespace: string): boolean {
    const { namespaces } = this.#options;
    const isListed = namespaces.length === 0 || namespaces.includes(namespace);
    return isListed && this.#cluster.get('Namespace', undefined, namespace) !== undefined;
  }

  #inExposedNamespaces<Item extends Service | EndpointSlice>(objects: Item[]): Item[] {
    return objects.filter(({ metadata }) => this.#isExposed(metadata.namespace ?? ''));
  }

  #findPod(namespace: string, label: string | undefined): Finding {
    const mode = this.#options.pods;
    if (mode === 'disabled') return finding('no-pod', { mode });
    if (label === undefined) return finding('only-names-below', {}, []);

    const isIpv4 = /^[^-]+(?:-[^-]+){3}$/.test(label);
    const address = parseAddress(label.replaceAll('-', isIpv4 ? '.' : ':'));
    const isHeld = (): boolean =>
      this.#cluster
        .list('Pod', { namespace })
        .some((pod) => pod.status.podIP === address && !isTerminating(pod) && !isFinished(pod));
    if (!address || (mode === 'verified' && !isHeld())) return finding('no-pod', { mode });
    const target = { host: address, port: 0, owner: `${label}.${namespace}.pod` };
    return finding('pod-address', { address }, [target]);
  }

  #findService(object: Service, name: Prefix): Finding {
    const { name: service, namespace = '' } = object.metadata;
    const { type, externalName = '', clusterIP, clusterIPs = [], ports } = object.spec;
    const facts = { service, namespace };
    const owner = `${service}.${namespace}.svc`;
    if (type === 'ExternalName') {
      if (name.endpoint !== undefined || name.port !== '' || name.protocol !== '') {
        return { ...finding('below-external-name', facts), isUnrecorded: true };
      }
      // An address is no name to be an alias of.
      const targets = parseAddress(externalName) ? undefined : [{ host: externalName, owner }];
      return finding(
        targets ? 'external-name' : 'external-address',
        { ...facts, target: externalName },
        targets,
      );
    }

    const slices = slicesOf(this.#cluster, object);
    if (clusterIP === 'None' || name.endpoint !== undefined)
      return this.#findEndpoints(slices, name, facts);
    const isEmpty = (): boolean => slices.every((slice) => this.#endpointsOf(slice).length === 0);
    if (this.#options.ignoresEmptyServices && isEmpty()) return finding('no-ready-endpoint', facts);
    const targets = portsFor(name, ports).flatMap(({ port }) =>
      clusterIPs.map((host) => ({ host, port, owner })),
    );
    return targets.length > 0 ? finding('service', facts, targets) : finding('no-port', facts);
  }

  #findEndpoints(slices: readonly EndpointSlice[], name: Prefix, facts: Facts): Finding {
    const named = slices.flatMap((slice) =>
      this.#endpointsOf(slice)
        .filter(({ owner }) => matches(name.endpoint ?? '', owner.split('.')[0]))
        .map((target) => ({ target, ports: portsFor(name, slice.ports) })),
    );
    const targets = named.flatMap(({ target, ports }) =>
      ports.map(({ port }) => ({ ...target, port })),
    );
    if (targets.length > 0) return finding('endpoints', { ...facts, count: named.length }, targets);
    return finding(named.length > 0 ? 'no-port' : 'no-ready-endpoint', facts);
  }

  #endpointsOf(slice: EndpointSlice): Target[] {
    const { namesEndpointsByPod } = this.#options;
    const service = `${serviceNameOf(slice)}.${slice.metadata.namespace ?? ''}.svc`;
    return readyEndpoints(slice).flatMap(({ addresses, hostname, targetRef }) => {
      const pod = namesEndpointsByPod ? targetRef?.name : undefined;
      const label = hostname ?? (pod && pod.length <= MAX_LABEL ? pod : undefined);
      return addresses.map((host) => ({
        host,
        owner: `${label ?? dashed(host)}.${service}`,
      }));
    });
  }
}
