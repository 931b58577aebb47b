// The fields that are stored but have no effect here. To model one, delete its line.
// `a.b` counts when it is set, and `a.b: VALUE` when it has that value. Lists are searched.
// A kind's own are its `ignoredFields`, with paths from the top of the object.

/** Paths within the spec of a Pod, or of a workload's Pod template. */
export const IGNORED_IN_PODS = [
  'activeDeadlineSeconds',
  'affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution',
  'affinity.podAffinity',
  'affinity.podAntiAffinity',
  'ephemeralContainers',
  'hostIPC',
  'hostnameOverride',
  'hostPID',
  'hostUsers: false',
  'imagePullSecrets',
  'initContainers',
  'os.name: windows',
  'overhead',
  'resourceClaims',
  'resources',
  'runtimeClassName',
  'securityContext',
  'setHostnameAsFQDN',
  'shareProcessNamespace',
  'topologySpreadConstraints',
  'volumes',
  'containers.env.valueFrom',
  'containers.envFrom',
  'containers.imagePullPolicy: Never',
  'containers.lifecycle',
  'containers.livenessProbe',
  'containers.ports.hostIP',
  'containers.ports.hostPort',
  'containers.readinessProbe',
  'containers.resizePolicy',
  'containers.resources.claims',
  'containers.resources.limits',
  'containers.resources.requests',
  'containers.restartPolicy',
  'containers.restartPolicyRules',
  'containers.securityContext',
  'containers.startupProbe',
  'containers.stdin',
  'containers.stdinOnce',
  'containers.terminationMessagePolicy: FallbackToLogsOnError',
  'containers.tty',
  'containers.volumeDevices',
  'containers.volumeMounts',
  'containers.workingDir',
];

/** How the labels and annotations that Kubernetes itself would act on begin. */
export const IGNORED_METADATA = [
  'container.apparmor.security.beta.kubernetes.io/',
  'pod-security.kubernetes.io/',
  'service.kubernetes.io/topology-',
];
