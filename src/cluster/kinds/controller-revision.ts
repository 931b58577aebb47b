import { defineKind } from '../define-kind.ts';
import type { ControllerRevision } from '../objects.ts';

export const CONTROLLER_REVISION = defineKind<ControllerRevision>({
  apiVersion: 'apps/v1',
  kind: 'ControllerRevision',
  editableParts: ['metadata'],
  modelled: true,
});
