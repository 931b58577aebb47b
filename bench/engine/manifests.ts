// The peer runs only images that it has been given, and it comes with these two.
export const OLD_IMAGE = 'registry.k8s.io/pause:3.9';
export const NEW_IMAGE = 'registry.k8s.io/pause:3.10';

export const NAME = 'web';
const LABELS = { app: NAME };

export const SERVICE = {
  apiVersion: 'v1',
  kind: 'Service',
  metadata: { name: NAME },
  spec: { selector: LABELS, ports: [{ port: 80 }] },
};

export function workload(kind: string, replicas: number, image: string, more?: object): object {
  const template = { metadata: { labels: LABELS }, spec: { containers: [{ name: NAME, image }] } };
  return {
    apiVersion: 'apps/v1',
    kind,
    metadata: { name: NAME },
    spec: { replicas, selector: { matchLabels: LABELS }, template, ...more },
  };
}
