import { expect, test } from 'vitest';
import { sessionOf } from '../testing/session.ts';
import { drawnObjects } from './drawn-objects.ts';

test.each([
  ['echo kube-system', false],
  ['kubectl get pods # kube-system', false],
  ['kubectl get namespace kube-system', false],
  ['kubectl get pods -A -l app=none', false],
  [
    'kubectl run a --image=busybox:1.36 -- sleep 3600; kubectl exec a -- nslookup kubernetes.default.svc.cluster.local',
    false,
  ],
  ['sleep 600', false],
  ['NS=kube-sys; kubectl get pods -n ${NS}tem', true],
  ['kubectl get pods -A', true],
  ['kubectl logs -n kube-system -l k8s-app=kube-dns', true],
  ['kubectl describe pod coredns -n kube-system', true],
  ['kubectl create configmap a -n kube-system', false],
  ['kubectl create deployment a --image=nginx -n kube-system', true],
  ['resolve --libc glibc --resolv-conf resolv.conf kube-dns.kube-system', true],
])("after %s, the system's Pods are drawn: %s", async (line, isDrawn) => {
  const session = await sessionOf('dns-search', line);
  expect(session.exchanges.at(-1).exit).toBe(0);
  const names = drawnObjects(session).map(({ metadata }) => metadata.name);
  expect(names.some((name) => name.startsWith('coredns-'))).toBe(isDrawn);
});
