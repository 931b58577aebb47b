import { readdirSync, readFileSync, statSync, type Stats } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import type { LentFiles } from '../../process/files/file-system.ts';
import { SHELL_LIMITS } from '../../process/limits.ts';
import { LimitError, ProgramError } from '../../process/errors.ts';
import { decodeText } from '../../text/decode-text.ts';
import { messageOf } from '../usage-error.ts';

function reading<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw new ProgramError(`matchbook: cannot read ${path}: ${messageOf(error)}`, 1);
  }
}

/** Lends the shell the files in and below a folder, each read only when a command asks for it. */
export function diskFiles(root: string): LentFiles {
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
    sizeOf(path) {
      const stats = statOf(path);
      return stats?.isFile() ? stats.size : undefined;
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
