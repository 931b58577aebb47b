import { readdirSync, readFileSync, realpathSync, statSync, type Stats } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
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
  /** Nothing for a path that leads out of the folder, as a symbolic link may. */
  function statOf(path: string): Stats | undefined {
    try {
      const way = relative(realpathSync(root), realpathSync(join(root, path)));
      return isAbsolute(way) || way.split(sep)[0] === '..' ? undefined : statSync(join(root, path));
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
    statusOf(path) {
      const stats = statOf(path);
      return stats?.isFile() ? { size: stats.size, mode: stats.mode & 0o777 } : undefined;
    },
    list(folder) {
      if (!statOf(folder)?.isDirectory()) return undefined;
      return reading(folder, () => readdirSync(join(root, folder))).flatMap((name) => {
        const stats = statOf(join(folder, name));
        return stats ? name + (stats.isDirectory() ? '/' : '') : [];
      });
    },
  };
}
