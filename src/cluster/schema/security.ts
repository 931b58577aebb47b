// The security contexts of a Pod and of a container. See pod-spec.ts before changing them.

import { bool, int64, kept, list, named, pointer, string, struct, unchecked } from './types.ts';

const SE_LINUX_OPTIONS = struct('SELinuxOptions', {
  user: string,
  role: string,
  type: string,
  level: string,
});

const SECCOMP_PROFILE = struct('SeccompProfile', {
  type: kept(named('SeccompProfileType')),
  localhostProfile: pointer(string),
});

const APP_ARMOR_PROFILE = struct('AppArmorProfile', {
  type: kept(named('AppArmorProfileType')),
  localhostProfile: pointer(string),
});

export const POD_SECURITY_CONTEXT = struct('PodSecurityContext', {
  seLinuxOptions: pointer(SE_LINUX_OPTIONS),
  windowsOptions: pointer(unchecked('WindowsSecurityContextOptions')),
  runAsUser: pointer(int64),
  runAsGroup: pointer(int64),
  runAsNonRoot: pointer(bool),
  supplementalGroups: list(int64),
  supplementalGroupsPolicy: pointer(named('SupplementalGroupsPolicy')),
  fsGroup: pointer(int64),
  sysctls: list(struct('Sysctl', { name: kept(string), value: kept(string) })),
  fsGroupChangePolicy: pointer(named('PodFSGroupChangePolicy')),
  seccompProfile: pointer(SECCOMP_PROFILE),
  appArmorProfile: pointer(APP_ARMOR_PROFILE),
  seLinuxChangePolicy: pointer(named('PodSELinuxChangePolicy')),
});

export const SECURITY_CONTEXT = struct('SecurityContext', {
  capabilities: pointer(
    struct('Capabilities', { add: list(named('Capability')), drop: list(named('Capability')) }),
  ),
  privileged: pointer(bool),
  seLinuxOptions: pointer(SE_LINUX_OPTIONS),
  windowsOptions: pointer(unchecked('WindowsSecurityContextOptions')),
  runAsUser: pointer(int64),
  runAsGroup: pointer(int64),
  runAsNonRoot: pointer(bool),
  readOnlyRootFilesystem: pointer(bool),
  allowPrivilegeEscalation: pointer(bool),
  procMount: pointer(named('ProcMountType')),
  seccompProfile: pointer(SECCOMP_PROFILE),
  appArmorProfile: pointer(APP_ARMOR_PROFILE),
});
