import { defineKind } from '../define-kind.ts';
import type { Event } from '../objects.ts';

export const EVENT = defineKind<Event>({
  apiVersion: 'v1',
  kind: 'Event',
  shortNames: ['ev'],
  otherVersions: ['events.k8s.io/v1'],
  editableParts: ['metadata'],
  selectableFields: {
    'involvedObject.kind': {},
    'involvedObject.namespace': {},
    'involvedObject.name': {},
    'involvedObject.uid': {},
    'involvedObject.apiVersion': {},
    'involvedObject.resourceVersion': {},
    'involvedObject.fieldPath': {},
    reason: {},
    reportingComponent: {},
    source: { path: 'reportingComponent' },
    type: {},
  },
  modelled: true,
});
