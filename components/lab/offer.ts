// Turns the shell's completions into what the prompt offers. It runs in the worker.

import type { Completion } from '../../src/shell/shell.ts';

const MAX_WORDS = 60;

/** The words that this course uses most, which would otherwise stand far along the row. */
const LIKELY_WORDS = [
  ...['get', 'describe', 'label', 'delete', 'scale', 'apply', 'rollout', 'plan', 'state'],
  ...['pods', 'deployments', 'replicasets', 'services', 'endpointslices'],
  ...['--show-labels', '--selector', '--output', '--replicas', '--overwrite'],
];

export interface Offer {
  /** Where in the line the word begins. */
  readonly start: number;
  readonly words: readonly string[];
  /** What all candidates begin with. */
  readonly prefix: string;
}

function commonPrefix([first = '', ...rest]: readonly string[]): string {
  let prefix = first;
  while (!rest.every((candidate) => candidate.startsWith(prefix))) prefix = prefix.slice(0, -1);
  return prefix;
}

export function wordsToTap(candidates: readonly string[]): string[] {
  const likely = LIKELY_WORDS.filter((word) => candidates.includes(word));
  return [...new Set([...likely, ...candidates])].slice(0, MAX_WORDS);
}

export function offerOf({ start, candidates }: Completion): Offer {
  return { start, words: wordsToTap(candidates), prefix: commonPrefix(candidates) };
}
