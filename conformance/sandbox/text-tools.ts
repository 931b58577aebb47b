import type { Toolset } from './install.ts';

/** Distributions differ in which awk and which jq they have, so scripts run with these. */
export const TEXT_TOOLS: Toolset = {
  name: 'text-tools',
  packages: ['sed=4.9', 'gawk=5.4.1', 'jq=1.8.2'],
};
