import { PERSISTENT_VOLUME_CLAIM } from '../../cluster/kinds/persistent-volume-claim.ts';
import type { Presenter } from '../presenter.ts';
import { cell, UNSET } from '../printers/cells.ts';

/** No controller binds a claim, so the cells are those of one that waits. */
export const persistentVolumeClaimPresenter: Presenter = {
  type: PERSISTENT_VOLUME_CLAIM,
  columns: (claim, AGE) => ({
    STATUS: claim.metadata.deletionTimestamp ? 'Terminating' : 'Pending',
    VOLUME: cell(claim, 'spec.volumeName'),
    CAPACITY: '',
    'ACCESS MODES': '',
    STORAGECLASS: cell(claim, 'spec.storageClassName'),
    VOLUMEATTRIBUTESCLASS: cell(claim, 'spec.volumeAttributesClassName', UNSET),
    AGE,
    '+VOLUMEMODE': cell(claim, 'spec.volumeMode', 'Filesystem'),
  }),
};
