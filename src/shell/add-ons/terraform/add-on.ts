import type { AddOn } from '../add-on.ts';
import { terraform } from './terraform.ts';

export const terraformAddOn: AddOn = {
  name: 'terraform',
  install: () => ({ terraform }),
};
