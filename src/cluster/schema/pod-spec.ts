// A Pod template in Kubernetes 1.34. The pod-template-hash is taken over the names and the order
// of its types and fields, at every depth, so neither may be tidied.

import type { PodSpec } from '../objects.ts';
import { CONTAINER, RESOURCE_REQUIREMENTS } from './container.ts';
import { LOCAL_OBJECT_REFERENCE, OBJECT_META } from './meta.ts';
import { AFFINITY, TOLERATION, TOPOLOGY_SPREAD_CONSTRAINT } from './placement.ts';
import { POD_SECURITY_CONTEXT } from './security.ts';
import {
  bool,
  defaulted,
  inGoAs,
  int32,
  int64,
  kept,
  list,
  mergedList,
  named,
  pointer,
  resourceList,
  retainingKeys,
  string,
  stringMap,
  strings,
  struct,
  unchecked,
} from './types.ts';
import { VOLUME } from './volume.ts';

function completePodSpec(spec: PodSpec): void {
  const account = spec.serviceAccountName ?? spec.serviceAccount;
  if (account) Object.assign(spec, { serviceAccountName: account, serviceAccount: account });
}

export const POD_SPEC = struct(
  'PodSpec',
  {
    volumes: retainingKeys(mergedList(VOLUME, 'name')),
    initContainers: mergedList(CONTAINER, 'name'),
    containers: kept(mergedList(CONTAINER, 'name')),
    ephemeralContainers: mergedList(unchecked('EphemeralContainer'), 'name'),
    restartPolicy: defaulted(named('RestartPolicy'), 'Always'),
    terminationGracePeriodSeconds: defaulted(pointer(int64), 30),
    activeDeadlineSeconds: pointer(int64),
    dnsPolicy: defaulted(named('DNSPolicy'), 'ClusterFirst'),
    nodeSelector: stringMap,
    serviceAccountName: string,
    serviceAccount: inGoAs('DeprecatedServiceAccount', string),
    automountServiceAccountToken: pointer(bool),
    nodeName: string,
    hostNetwork: bool,
    hostPID: bool,
    hostIPC: bool,
    shareProcessNamespace: pointer(bool),
    securityContext: defaulted(pointer(POD_SECURITY_CONTEXT), {}),
    imagePullSecrets: mergedList(LOCAL_OBJECT_REFERENCE, 'name'),
    hostname: string,
    subdomain: string,
    affinity: pointer(AFFINITY),
    schedulerName: defaulted(string, 'default-scheduler'),
    tolerations: list(TOLERATION),
    hostAliases: mergedList(struct('HostAlias', { ip: kept(string), hostnames: strings }), 'ip'),
    priorityClassName: string,
    priority: pointer(int32),
    dnsConfig: pointer(
      struct('PodDNSConfig', {
        nameservers: strings,
        searches: strings,
        options: list(struct('PodDNSConfigOption', { name: string, value: pointer(string) })),
      }),
    ),
    readinessGates: list(
      struct('PodReadinessGate', { conditionType: kept(named('PodConditionType')) }),
    ),
    runtimeClassName: pointer(string),
    enableServiceLinks: pointer(bool),
    preemptionPolicy: pointer(named('PreemptionPolicy')),
    overhead: resourceList,
    topologySpreadConstraints: mergedList(TOPOLOGY_SPREAD_CONSTRAINT, 'topologyKey'),
    setHostnameAsFQDN: pointer(bool),
    os: pointer(struct('PodOS', { name: kept(named('OSName')) })),
    hostUsers: pointer(bool),
    schedulingGates: mergedList(struct('PodSchedulingGate', { name: kept(string) }), 'name'),
    resourceClaims: retainingKeys(mergedList(unchecked('PodResourceClaim'), 'name')),
    resources: pointer(RESOURCE_REQUIREMENTS),
    hostnameOverride: pointer(string),
  },
  completePodSpec,
);

export const POD_TEMPLATE_SPEC = struct('PodTemplateSpec', {
  metadata: inGoAs('ObjectMeta', OBJECT_META),
  spec: POD_SPEC,
});
