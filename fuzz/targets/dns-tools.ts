// The arguments of dig, nslookup, getent, resolve, curl, and kubectl's exec and logs.

import { ok } from 'node:assert/strict';
import * as fc from 'fast-check';
import { dnsAddOn } from '../../src/shell/add-ons/dns/add-on.ts';
import { applicationShell } from '../checks/application.ts';
import { commandLineOf, ReusedShell } from '../checks/reused-shell.ts';
import type { Target } from '../harness/target.ts';
import { commandsLike } from '../inputs/corpus.ts';
import { editedText } from '../inputs/edited-text.ts';
import { phrases } from '../inputs/phrases.ts';
import { words } from '../inputs/pieces.ts';

/** No real kubelet is recorded. */
const IN_PODS = phrases({
  LINE: ['kubectl exec TARGET CONTAINER -- PROGRAM', 'kubectl logs TARGET CONTAINER OPTION'],
  TARGET: ['deploy/web', 'svc/web', 'svc/kubernetes', '-n kube-system deploy/coredns'],
  CONTAINER: ['', '', '-c c', '-c coredns'],
  PROGRAM: ['dig +search NAME', 'getent hosts NAME', 'cat /etc/resolv.conf', 'printenv NAME'],
  OPTION: ['', '--tail=2', '--prefix', '-p', '-l k8s-app=kube-dns'],
  NAME: words('A web web.default constructor'),
}).map((line) => words(line).join('\n'));
const samples = commandsLike(/^(?:dig|nslookup|getent|resolve|curl) /).map((command) =>
  command.replace(/^[\w-]+\.conf$/m, 'a.conf'),
);
const pieces = words(`+short +noall +search +tcp +tries=0 +noedns +time= +trace -x -t -q -p @ @::1
  @localhost SRV PTR ANY SOA TXT AAAA ::1 10.43.0.10 10-42-0-2.default.pod.cluster.local * any .. .
  _http._tcp.web -type= --libc=musl --family=6 web.default.svc.cluster.local http:// :9153/metrics`);
const files = { 'a.conf': 'search default.svc.cluster.local\nnameserver 10.43.0.10\n' };
const shell = new ReusedShell(() => applicationShell({ files, addOns: [dnsAddOn] }));

const edited = editedText({ samples, pieces }).filter((input) => /^[a-z]+\n/.test(input));

export const target: Target = {
  inputs: fc.oneof(edited, edited, edited, IN_PODS),
  async check(input) {
    const { exit, stdout, isChanged } = await shell.run(commandLineOf(input));
    if (exit === 0 || stdout !== '') return 'accepted';
    ok(!isChanged, 'a refusal changed the cluster');
    return 'refused';
  },
};
