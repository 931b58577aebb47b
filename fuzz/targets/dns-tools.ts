// The arguments of dig, nslookup, getent, resolve, curl, and kubectl's exec and logs.

import { ok } from 'node:assert/strict';
import { dnsAddOn } from '../../src/shell/add-ons/dns/add-on.ts';
import { applicationShell } from '../checks/application.ts';
import { commandLineOf, ReusedShell } from '../checks/reused-shell.ts';
import type { Target } from '../harness/target.ts';
import { commandsLike } from '../inputs/corpus.ts';
import { editedText } from '../inputs/edited-text.ts';
import { words } from '../inputs/pieces.ts';

/** No real kubelet is recorded. */
const IN_PODS = [
  'kubectl exec deploy/web -c c -- dig +search web',
  'kubectl exec svc/web -- cat /etc/resolv.conf',
  'kubectl logs -n kube-system -l k8s-app=kube-dns --tail=2 --prefix',
].map((line) => line.replaceAll(' ', '\n'));
const samples = [...commandsLike(/^(?:dig|nslookup|getent|resolve|curl) /), ...IN_PODS].map(
  (command) => command.replace(/^[\w-]+\.conf$/m, 'a.conf'),
);
const pieces = words(`+short +noall +search +tcp +tries=0 +noedns +time= +trace -x -t -q -p @ @::1
  @localhost SRV PTR ANY SOA TXT AAAA ::1 10.43.0.10 10-42-0-2.default.pod.cluster.local * any .. .
  _http._tcp.web -type= --libc=musl --family=6 web.default.svc.cluster.local http:// :9153/metrics`);
const files = { 'a.conf': 'search default.svc.cluster.local\nnameserver 10.43.0.10\n' };
const shell = new ReusedShell(() => applicationShell({ files, addOns: [dnsAddOn] }));

export const target: Target = {
  inputs: editedText({ samples, pieces }).filter((input) => /^[a-z]+\n/.test(input)),
  check(input) {
    const { exit, stdout, isChanged } = shell.run(commandLineOf(input));
    if (exit === 0 || stdout !== '') return 'accepted';
    ok(!isChanged, 'a refusal changed the cluster');
    return 'refused';
  },
};
