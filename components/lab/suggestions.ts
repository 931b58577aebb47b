// What the prompt offers to tap, for a reader who would rather not type.

import { isAboutCluster, type Lab } from '../../src/course/labs/lab.ts';
import { kindOfFile } from '../editor/file-kinds.ts';

const LOOKS_AT_CLUSTER = [
  'kubectl get pods --show-labels',
  'kubectl get all',
  'kubectl get endpointslices',
];

export function programsToStart(lab: Lab, files: readonly string[]): string[] {
  const usesTerraform = files.some((file) => kindOfFile(file).language === 'hcl');
  return [...(isAboutCluster(lab) ? ['kubectl'] : []), ...(usesTerraform ? ['terraform'] : [])];
}

/** Ways to look around, and then to use each file. */
export function commandsToTap(lab: Lab, files: readonly string[], folder?: string): string[] {
  const uses = files.flatMap((file) => kindOfFile(file, folder).command ?? []);
  return [...new Set([...(isAboutCluster(lab) ? LOOKS_AT_CLUSTER : []), ...uses, 'help'])];
}
