// A large cluster's objects, copied from a small one that the simulator runs.

import type { KubeObject } from '../../src/cluster/objects.ts';
import { Shell } from '../../src/shell/shell.ts';

export const PODS_PER_APP = 15;
const NAME = 'sample-app';
const UID_START = /\b[0-9a-f]{8}(?=-[0-9a-f]{4}-)/g;
/** One application in this many has a stray, so that the audit has something to find. */
export const STRAY_EVERY = 100;

const MANIFESTS = `apiVersion: apps/v1
kind: Deployment
metadata: { name: ${NAME} }
spec:
  replicas: ${PODS_PER_APP}
  selector: { matchLabels: { app: ${NAME} } }
  template:
    metadata: { labels: { app: ${NAME}, team: shop, tier: backend } }
    spec:
      containers: [{ name: app, image: 'busybox:1.36', ports: [{ name: http, containerPort: 8080 }] }]
---
apiVersion: v1
kind: Service
metadata: { name: ${NAME} }
spec: { selector: { app: ${NAME} }, ports: [{ port: 80, targetPort: http }] }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: ${NAME} }
spec:
  podSelector: { matchLabels: { app: ${NAME} } }
  ingress: [{ from: [{ podSelector: { matchLabels: { team: shop } } }] }]
  egress:
    - to: [{ podSelector: { matchLabels: { tier: backend } } }]
      ports: [{ port: 8080 }]
    - to: [{ namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: kube-system } } }]
      ports: [{ port: 53, protocol: UDP }, { port: 53, protocol: TCP }]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: ${NAME} }
spec: { maxUnavailable: 1, selector: { matchLabels: { app: ${NAME} } } }
`;

async function sampleObjects(): Promise<KubeObject[]> {
  const shell = new Shell({ files: { 'app.yaml': MANIFESTS }, addOns: [] });
  await shell.run('kubectl apply -f app.yaml; sleep 10');
  const dump = (await shell.run('kubectl get all,endpointslices,netpol,pdb -o json')).stdout;
  const { items } = JSON.parse(dump) as { items: KubeObject[] };
  return items.filter(({ metadata }) => metadata.name.startsWith(NAME));
}

/** The text of each object of `apps` applications, all in one namespace. */
export async function* objectTexts(
  apps: number,
  print: (object: object) => string,
): AsyncIterable<string> {
  const texts = (await sampleObjects()).map(print);
  const metadata = { name: `${NAME}-debug`, labels: { app: NAME } };
  const stray = print({ apiVersion: 'v1', kind: 'Pod', metadata });

  for (let app = 0; app < apps; app += 1) {
    const prefix = app.toString(16).padStart(8, '0');
    for (const text of app % STRAY_EVERY === 0 ? [...texts, stray] : texts) {
      yield text.replaceAll(NAME, `app-${app}`).replace(UID_START, prefix);
    }
  }
}
