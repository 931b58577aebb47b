import type { Cluster } from '../../cluster/cluster.ts';
import type { Kubeconfig } from '../../kubectl/kubeconfig.ts';
import type { VirtualFiles } from '../files.ts';
import type { Script } from '../syntax/tree.ts';

export interface World {
  cluster: Cluster;
  kubeconfig: Kubeconfig;
  files: VirtualFiles;
  programs: ReadonlyMap<string, Program>;
}

export interface Streams {
  /** `undefined` stands for the keyboard, which no program can read. */
  input: string | undefined;
  out: (text: string) => void;
  err: (text: string) => void;
}

export type ShellOption = 'errexit' | 'nounset' | 'pipefail';

export interface Invocation extends World, Streams {
  name: string;
  args: readonly string[];
  /** Those of the calling shell, which `set` changes. */
  options: Set<ShellOption>;
  lastExit: number;
  /** Runs a script in a new shell on the same streams, and returns its status. */
  runScript: (script: Script, options: Set<ShellOption>) => number;
}

export interface Program {
  /** One line for `help`. */
  usage: string;
  /** Returns the exit status, or throws a `ShellError`. */
  run(invocation: Invocation): number;
  /** Words that could replace `partial` after `args`. With no answer, file names are offered. */
  complete?(args: readonly string[], partial: string, world: World): string[] | undefined;
}
