import { ClusterDns } from '../../../dns/cluster-dns.ts';
import type { AddOn } from '../add-on.ts';
import { coredns } from './coredns.ts';
import { execVerb } from './exec.ts';
import { logsVerb } from './logs.ts';
import { toolsFor } from './tools.ts';

export const dnsAddOn: AddOn<'dns'> = {
  name: 'dns',
  install({ cluster, files }) {
    const dns = new ClusterDns(cluster, files);
    return {
      ...dns.parts,
      state: dns,
      programs: { ...toolsFor(dns.shell), coredns: coredns(dns) },
      verbs: { exec: execVerb(dns), logs: logsVerb(dns) },
    };
  },
};
