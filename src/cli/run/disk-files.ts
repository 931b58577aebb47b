import { readdirSync, readFileSync, statSync, type Stats } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import type { FileSource } from '../../shell/files.ts';
import { SHELL_LIMITS } from '../../shell/limits.ts';
import { LimitError, ShellError } from '../../shell/shell-error.ts';
import { decodeText } from '../../text/decode-text.ts';
import { messageOf } from '../usage-error.ts';

function reading<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw new ShellError(`matchbook: cannot read ${path}: ${messageOf(error)}`, 1);
  }
}

/** Lends the shell the files in and below a folder, each read only when a command asks for it. */
export function diskFiles(root: string): FileSource {
  function statOf(path: string): Stats | undefined {
    if (isAbsolute(path) || path.split(/[/\\]/).includes('..')) return undefined;
    try {
      return statSync(join(root, path));
    } catch {
      return undefined;
    }
  }

  return {
    read(path) {
      const stats = statOf(path);
      if (!stats?.isFile()) return undefined;
      const limit = SHELL_LIMITS.textLength;
      if (stats.size > limit) throw new LimitError(path, limit, 'bytes');
      return reading(path, () => decodeText(readFileSync(join(root, path))));
    },
    list(folder) {
      if (!statOf(folder)?.isDirectory()) return undefined;
      const entries = reading(folder, () =>
        readdirSync(join(root, folder), { withFileTypes: true }),
      );
      return entries.map((entry) => entry.name + (entry.isDirectory() ? '/' : ''));
    },
  };
}
