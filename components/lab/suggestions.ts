// What the prompt offers to tap, for a reader who would rather not type.

import { isAboutCluster, type Lab } from '../../src/course/labs/lab.ts';
import { kindOfFile } from '../editor/file-kinds.ts';

const MAX_WORDS = 60;

const LOOKS_AT_CLUSTER = [
  'kubectl get pods --show-labels',
  'kubectl get all',
  'kubectl get endpointslices',
];

/** The words that this course uses most, which would otherwise stand far along the row. */
const LIKELY_WORDS = [
  ...['get', 'describe', 'label', 'delete', 'scale', 'apply', 'rollout', 'plan', 'state'],
  ...['pods', 'deployments', 'replicasets', 'services', 'endpointslices'],
  ...['--show-labels', '--selector', '--output', '--replicas', '--overwrite'],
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

export function wordsToTap(candidates: readonly string[]): string[] {
  const likely = LIKELY_WORDS.filter((word) => candidates.includes(word));
  return [...new Set([...likely, ...candidates])].slice(0, MAX_WORDS);
}
