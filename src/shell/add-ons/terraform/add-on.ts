import type { AddOn } from '../add-on.ts';
import { terraform } from './terraform.ts';

export const terraformAddOn: AddOn<'terraform'> = {
  name: 'terraform',
  install({ cluster }) {
    const memory = { highestSerial: 0, destroyedIds: new Set<string>() };
    return { state: memory, programs: { terraform: terraform(memory, cluster.notes) } };
  },
};
