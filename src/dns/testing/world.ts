import { Cluster } from '../../cluster/cluster.ts';
import { installClusterDns } from '../cluster-dns.ts';

export function block(...lines: string[]) {
  return `.:53 {\n${lines.join('\n')}\n}\n`;
}

export function service(name: string, spec: object) {
  return { apiVersion: 'v1', kind: 'Service', metadata: { name, namespace: 'default' }, spec };
}

export function alias(name: string, externalName: string) {
  return service(name, { type: 'ExternalName', externalName });
}

/** A cluster with its DNS, and these objects. */
export function world(...manifests: object[]) {
  const cluster = new Cluster();
  const dns = installClusterDns(cluster);
  for (const manifest of manifests) cluster.create(manifest);
  cluster.settle();
  return { cluster, dns };
}
