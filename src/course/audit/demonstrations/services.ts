import type { ServiceEntry } from '../../../audit/entries.ts';
import type { Finding } from '../../../audit/finding.ts';
import { modelName, serviceManifest } from '../model-manifests.ts';
import { castOf, columns, textOf, together, type Demonstration } from './demonstration.ts';

function endpointsOf({ name }: ServiceEntry): string {
  const slices = `endpointslices -A -l kubernetes.io/service-name=${modelName(name)}`;
  return columns(slices, { PORTS: '.ports[*].port', PODS: '.endpoints[*].targetRef.name' });
}

function showMissingPort(finding: Finding, service: ServiceEntry): Demonstration {
  const { reason } = finding;
  const name = textOf(finding, 'port');
  const isProtocol = reason === 'port-protocol';
  const target = { name, protocol: isProtocol ? textOf(finding, 'wanted') : 'TCP' };
  const port = isProtocol
    ? { name, protocol: textOf(finding, 'actual') }
    : { name: textOf(finding, 'actual'), protocol: 'TCP' };
  const others = castOf(finding, () => (reason === 'port-unnamed' ? {} : { port }));
  const manifests = [...others, serviceManifest(service, target)];
  return { manifests, look: 'no-port', command: endpointsOf(service) };
}

export function showService(finding: Finding, service: ServiceEntry): Demonstration {
  if (finding.rule === 'target-port-missing') return showMissingPort(finding, service);
  return {
    ...together(finding, serviceManifest(service)),
    look: finding.rule === 'service-selects-nothing' ? 'no-endpoints' : 'extra-endpoints',
    command: endpointsOf(service),
  };
}
