// The --out of the commands that write a site.

import { resolve, sep } from 'node:path';
import type { CourseChoice } from '../course/course.ts';
import { refusalToWrite } from '../publish/output/install-site.ts';
import { sourceFolders } from '../publish/workspace/lay-out.ts';
import { UsageError } from './usage-error.ts';

/** The next build would take such a site for part of the course. */
function refusalAsSource(out: string, { overlay }: CourseChoice): string | undefined {
  const source = sourceFolders(overlay).find((folder) =>
    `${resolve(out)}${sep}`.startsWith(`${resolve(folder)}${sep}`),
  );
  return source && `the course is read from ${source}. Specify a folder outside it.`;
}

/** Refuses at once what would otherwise fail after a long build. */
export function checkOutFolder(out: string, choice: CourseChoice): void {
  const refusal =
    out === '' ? 'specify a folder.' : (refusalAsSource(out, choice) ?? refusalToWrite(out));
  if (refusal) throw new UsageError(`--out: ${refusal}`);
}
