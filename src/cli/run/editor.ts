import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { split } from 'shlex';
import { decodeText } from '../../text/decode-text.ts';

const IS_WINDOWS = process.platform === 'win32';

function editorCommand(): string[] {
  const { KUBE_EDITOR, VISUAL, EDITOR } = process.env;
  const chosen = [KUBE_EDITOR, VISUAL, EDITOR].find((command) => command?.trim());
  if (chosen === undefined) return [IS_WINDOWS ? 'notepad' : 'vi'];
  // On Windows a backslash separates folders.
  return split(IS_WINDOWS ? chosen.replaceAll('\\', '/') : chosen);
}

/** The editor shows the name and chooses its highlighting by it. */
function copyName(file: string): string {
  return posix
    .basename(file)
    .replace(/[^\p{L}\p{N}._-]/gu, '_')
    .slice(-60);
}

/**
 * Opens the user's editor on a copy in a folder that only they can read, and removes it afterwards.
 * @throws When the editor cannot be started, or fails as vi does after `:cq`.
 */
export function editCopy(file: string, text: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'matchbook-edit-'));
  try {
    const path = join(folder, copyName(file));
    writeFileSync(path, text, { mode: 0o600 });
    const [program = '', ...args] = editorCommand();
    const { error, status, signal } = spawnSync(program, [...args, path], { stdio: 'inherit' });
    if (error)
      throw new Error(`cannot start the editor "${program}". Set EDITOR to one that you have`);
    if (status !== 0)
      throw new Error(`the editor ended with ${signal ?? `status ${String(status)}`}`);
    return decodeText(readFileSync(path));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
