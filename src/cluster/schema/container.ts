// A container. See pod-spec.ts before changing it.

import type { Container } from '../objects.ts';
import { LOCAL_OBJECT_REFERENCE } from './meta.ts';
import { SECURITY_CONTEXT } from './security.ts';
import {
  bool,
  defaulted,
  embedded,
  int32,
  int64,
  intOrString,
  kept,
  list,
  mergedList,
  named,
  pointer,
  quantity,
  resourceList,
  string,
  strings,
  struct,
  unchecked,
} from './types.ts';

function pullPolicyFor(image = ''): string {
  const [name = '', digest] = image.split('@');
  const tag = /:([^/:]+)$/.exec(name)?.[1];
  const isLatest = tag === undefined ? digest === undefined : tag === 'latest';
  return image !== '' && isLatest ? 'Always' : 'IfNotPresent';
}

function completeContainer(container: Partial<Container>): void {
  container.imagePullPolicy ??= pullPolicyFor(container.image);
}

export const OBJECT_FIELD_SELECTOR = struct('ObjectFieldSelector', {
  apiVersion: defaulted(string, 'v1'),
  fieldPath: kept(string),
});

export const RESOURCE_FIELD_SELECTOR = struct('ResourceFieldSelector', {
  containerName: string,
  resource: kept(string),
  divisor: defaulted(quantity, '0'),
});

const ENV_VAR = struct('EnvVar', {
  name: kept(string),
  value: string,
  valueFrom: pointer(
    struct('EnvVarSource', {
      fieldRef: pointer(OBJECT_FIELD_SELECTOR),
      resourceFieldRef: pointer(RESOURCE_FIELD_SELECTOR),
      configMapKeyRef: pointer(
        struct('ConfigMapKeySelector', {
          LocalObjectReference: embedded(LOCAL_OBJECT_REFERENCE),
          key: kept(string),
          optional: pointer(bool),
        }),
      ),
      secretKeyRef: pointer(
        struct('SecretKeySelector', {
          LocalObjectReference: embedded(LOCAL_OBJECT_REFERENCE),
          key: kept(string),
          optional: pointer(bool),
        }),
      ),
      fileKeyRef: pointer(unchecked('FileKeySelector')),
    }),
  ),
});

const ENV_FROM_SOURCE = struct('EnvFromSource', {
  prefix: string,
  configMapRef: pointer(
    struct('ConfigMapEnvSource', {
      LocalObjectReference: embedded(LOCAL_OBJECT_REFERENCE),
      optional: pointer(bool),
    }),
  ),
  secretRef: pointer(
    struct('SecretEnvSource', {
      LocalObjectReference: embedded(LOCAL_OBJECT_REFERENCE),
      optional: pointer(bool),
    }),
  ),
});

export const RESOURCE_REQUIREMENTS = struct('ResourceRequirements', {
  limits: resourceList,
  requests: resourceList,
  claims: list(unchecked('ResourceClaim')),
});

const EXEC_ACTION = struct('ExecAction', { command: strings });

const HTTP_GET_ACTION = struct('HTTPGetAction', {
  path: defaulted(string, '/'),
  port: kept(intOrString),
  host: string,
  scheme: defaulted(named('URIScheme'), 'HTTP'),
  httpHeaders: list(struct('HTTPHeader', { name: kept(string), value: kept(string) })),
});

const TCP_SOCKET_ACTION = struct('TCPSocketAction', { port: kept(intOrString), host: string });

const PROBE = struct('Probe', {
  ProbeHandler: embedded(
    struct('ProbeHandler', {
      exec: pointer(EXEC_ACTION),
      httpGet: pointer(HTTP_GET_ACTION),
      tcpSocket: pointer(TCP_SOCKET_ACTION),
      grpc: pointer(
        struct('GRPCAction', { port: kept(int32), service: defaulted(pointer(string), '') }),
      ),
    }),
  ),
  initialDelaySeconds: int32,
  timeoutSeconds: defaulted(int32, 1),
  periodSeconds: defaulted(int32, 10),
  successThreshold: defaulted(int32, 1),
  failureThreshold: defaulted(int32, 3),
  terminationGracePeriodSeconds: pointer(int64),
});

const LIFECYCLE_HANDLER = struct('LifecycleHandler', {
  exec: pointer(EXEC_ACTION),
  httpGet: pointer(HTTP_GET_ACTION),
  tcpSocket: pointer(TCP_SOCKET_ACTION),
  sleep: pointer(struct('SleepAction', { seconds: kept(int64) })),
});

const CONTAINER_PORT = struct('ContainerPort', {
  name: string,
  hostPort: int32,
  containerPort: kept(int32),
  protocol: defaulted(named('Protocol'), 'TCP'),
  hostIP: string,
});

const VOLUME_MOUNT = struct('VolumeMount', {
  name: kept(string),
  readOnly: bool,
  recursiveReadOnly: pointer(named('RecursiveReadOnlyMode')),
  mountPath: kept(string),
  subPath: string,
  mountPropagation: pointer(named('MountPropagationMode')),
  subPathExpr: string,
});

export const CONTAINER = struct(
  'Container',
  {
    name: kept(string),
    image: string,
    command: strings,
    args: strings,
    workingDir: string,
    ports: mergedList(CONTAINER_PORT, 'containerPort'),
    envFrom: list(ENV_FROM_SOURCE),
    env: mergedList(ENV_VAR, 'name'),
    resources: RESOURCE_REQUIREMENTS,
    resizePolicy: list(
      struct('ContainerResizePolicy', {
        resourceName: kept(named('ResourceName')),
        restartPolicy: kept(named('ResourceResizeRestartPolicy')),
      }),
    ),
    restartPolicy: pointer(named('ContainerRestartPolicy')),
    restartPolicyRules: list(unchecked('ContainerRestartRule')),
    volumeMounts: mergedList(VOLUME_MOUNT, 'mountPath'),
    volumeDevices: mergedList(
      struct('VolumeDevice', { name: kept(string), devicePath: kept(string) }),
      'devicePath',
    ),
    livenessProbe: pointer(PROBE),
    readinessProbe: pointer(PROBE),
    startupProbe: pointer(PROBE),
    lifecycle: pointer(
      struct('Lifecycle', {
        postStart: pointer(LIFECYCLE_HANDLER),
        preStop: pointer(LIFECYCLE_HANDLER),
        stopSignal: pointer(named('Signal')),
      }),
    ),
    terminationMessagePath: defaulted(string, '/dev/termination-log'),
    terminationMessagePolicy: defaulted(named('TerminationMessagePolicy'), 'File'),
    imagePullPolicy: named('PullPolicy'),
    securityContext: pointer(SECURITY_CONTEXT),
    stdin: bool,
    stdinOnce: bool,
    tty: bool,
  },
  completeContainer,
);
