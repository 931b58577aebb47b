// Policies, budgets, monitors and autoscalers, and the parts of workloads that they refer to.

const object = (apiVersion, kind, name, spec) => ({ apiVersion, kind, metadata: { name }, spec });

export const labelled = (matchLabels) => ({ matchLabels });

export function policy(name, labels, spec) {
  const podSelector = labelled(labels);
  return object('networking.k8s.io/v1', 'NetworkPolicy', name, { podSelector, ...spec });
}

export function budget(name, labels, amount = { maxUnavailable: 1 }) {
  const selector = labels && labelled(labels);
  return object('policy/v1', 'PodDisruptionBudget', name, { selector, ...amount });
}

export function monitor(kind, name, labels, namespaceSelector) {
  const selector = labelled(labels);
  return object('monitoring.coreos.com/v1', kind, name, { selector, namespaceSelector });
}

export function autoscaler(name, target, minReplicas) {
  const scaleTargetRef = { apiVersion: 'apps/v1', kind: 'Deployment', name, ...target };
  const spec = { scaleTargetRef, minReplicas, maxReplicas: 5 };
  return object('autoscaling/v2', 'HorizontalPodAutoscaler', name, spec);
}

export function listening(...ports) {
  const numbered = ports.map((port) => ({ containerPort: 8080, ...port }));
  return { podSpec: { containers: [{ name: 'app', image: 'busybox:1.36', ports: numbered }] } };
}

export const sendingTo = (targetPort, protocol) => ({
  ports: [{ port: 80, targetPort, protocol }],
});

const topologyKey = 'kubernetes.io/hostname';
const termOf = (labels, rest) => ({
  topologyKey,
  labelSelector: labels && labelled(labels),
  ...rest,
});

export function requiring(field, labels, rest) {
  const rules = { requiredDuringSchedulingIgnoredDuringExecution: [termOf(labels, rest)] };
  return { podSpec: { affinity: { [field]: rules } } };
}

export function preferring(field, labels) {
  const term = { weight: 50, podAffinityTerm: termOf(labels) };
  const rules = { preferredDuringSchedulingIgnoredDuringExecution: [term] };
  return { podSpec: { affinity: { [field]: rules } } };
}

export function spreading(labels, rest) {
  const constraint = { maxSkew: 1, whenUnsatisfiable: 'DoNotSchedule', ...termOf(labels, rest) };
  return { podSpec: { topologySpreadConstraints: [constraint] } };
}
