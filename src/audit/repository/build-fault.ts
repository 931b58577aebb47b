// Kustomize's messages may quote a patch, a generator's literal or an address with a password.
// So only the kind of failure is passed on, with the name of a field or a file.

import { OwnError, type KustomizeError } from '../../kustomize/errors.ts';
import type { Facts } from '../facts.ts';
import type { BuildCause } from '../notes.ts';
import type { Host } from './source.ts';

export interface BuildFault {
  readonly reason: BuildCause;
  readonly facts?: Facts;
}

export function faultOfBuild(error: KustomizeError, host: Host): BuildFault {
  const { message } = error;
  if (error instanceof OwnError) {
    if (message.startsWith('the remote resource')) return { reason: 'build-remote' };
    const field = /^the field (\w+) /.exec(message)?.[1];
    if (field !== undefined) return { reason: 'build-field', facts: { field } };
    if (/^the .*transformer/.test(message)) {
      return { reason: 'build-field', facts: { field: 'transformers' } };
    }
    return { reason: message.includes('over the limit') ? 'build-too-large' : 'build-unsupported' };
  }

  const missing = /.*lstat (\/[^\s:"\\]*): no such file/s.exec(message)?.[1];
  if (missing !== undefined) {
    return { reason: 'build-missing', facts: { missing: host.nameOf(missing) } };
  }
  if (message.includes('security; file')) return { reason: 'build-outside' };
  if (/unique target for patch|no resource matches/.test(message)) {
    return { reason: 'build-no-target' };
  }
  if (/already registered id|ID conflict/.test(message)) return { reason: 'build-repeats' };
  const field = /invalid Kustomization: .*unknown field \\*"([a-z]+)\\*"/i.exec(message)?.[1];
  return field ? { reason: 'build-unknown-field', facts: { field } } : { reason: 'build-invalid' };
}
