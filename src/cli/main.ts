import { enableCompileCache } from 'node:module';
import { CommanderError } from 'commander';
import { SetupError } from '../../bin/setup/process.mjs';
import { AuthorError } from '../course/files/author-error.ts';
import { PublishError } from '../publish/publish-error.ts';
import { programFor } from './program.ts';
import { USAGE_EXIT, UsageError } from './usage-error.ts';

function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : USAGE_EXIT;
  // A system call's error, such as a full disk, also explains itself.
  const isForeseen = [UsageError, AuthorError, PublishError, SetupError].some(
    (kind) => error instanceof kind,
  );
  if (!(error instanceof Error && (isForeseen || 'syscall' in error))) throw error;
  process.stderr.write(`matchbook: ${error.message}\n`);
  return error instanceof UsageError ? USAGE_EXIT : 1;
}

// Stripping types is most of a start, and Node can keep the result between runs.
enableCompileCache();
const program = await programFor(process.argv[2]);

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

// Setting exitCode, unlike exit(), lets pending output drain.
try {
  if (process.argv.length <= 2)
    throw new UsageError('name a command. "matchbook --help" lists them.');
  await program.parseAsync();
} catch (error) {
  process.exitCode = report(error);
}
