import type { Output } from '../../src/course/recordings/recording.ts';
import { Shell } from '../../src/shell/shell.ts';

export const COMMAND = "bash s.sh one 'two  words' '' '*'";

export function filesFor(script: string): Record<string, string> {
  return { 's.sh': script, 'a.txt': 'b 2\n a  1 \nc\\d:e::f\nlast', 'b.txt': '', '.hidden': 'h\n' };
}

/** The commands of a pipeline write their errors in any order. */
export function comparable({ stdout, stderr, exit }: Output): Output {
  return { stdout, stderr: stderr.split('\n').sort().join('\n'), exit };
}

export function simulate(script: string): Promise<Output> {
  return new Shell({ files: filesFor(script) }).run(COMMAND);
}
