import { ok } from 'node:assert/strict';
import { Shell } from '../../src/shell/shell.ts';

/** Runs a program of sed or awk, which is in the file `script`, on the file `a`. */
export async function checkScript(line: string, script: string): Promise<'accepted' | 'refused'> {
  const shell = new Shell({ files: { script, a: 'web 1/1 10\n\n語😀 a,b 0.5\nlast' } });
  const { stderr, exit } = await shell.run(line);
  ok(!stderr.includes('internal error'), stderr);
  return exit !== 0 && stderr !== '' ? 'refused' : 'accepted';
}
