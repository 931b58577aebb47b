import { enableCompileCache } from 'node:module';
import { Command, CommanderError } from 'commander';
import { SetupError } from '../../bin/setup/process.mjs';
import manifest from '../../package.json' with { type: 'json' };
import { AuthorError } from '../course/files/author-error.ts';
import { PublishError } from '../publish/publish-error.ts';
import { USAGE_EXIT, UsageError } from './usage-error.ts';

/** Only the subcommand that is asked for is loaded, so that each starts quickly. */
const SUBCOMMANDS = new Map<string, () => Promise<(program: Command) => void>>([
  ['run', async () => (await import('./run.ts')).addRunCommand],
  ['audit', async () => (await import('./audit.ts')).addAuditCommand],
  ['pods-of', async () => (await import('./pods-of.ts')).addPodsOfCommand],

  ['build', async () => (await import('./build.ts')).addBuildCommand],
  ['serve', async () => (await import('./serve.ts')).addServeCommand],
  ['init', async () => (await import('./init.ts')).addInitCommand],
  ['dev', async () => (await import('./dev.ts')).addDevCommand],
  ['check', async () => (await import('./check.ts')).addCheckCommand],
  ['pdf', async () => (await import('./pdf.ts')).addPdfCommand],
  ['scorm', async () => (await import('./scorm.ts')).addScormCommand],
  ['report', async () => (await import('./report.ts')).addReportCommand],
]);

function oneLine(text: string): string {
  const message = text.replace(/^error:/, 'matchbook:').trim();
  return `${message.replaceAll('\n', ' ')}\n`;
}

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

const program = new Command('matchbook')
  .description(manifest.description)
  .version(manifest.version)
  .configureOutput({ outputError: (text, write) => write(oneLine(text)) })
  .exitOverride();

// Stripping types is most of a start, and Node can keep the result between runs.
enableCompileCache();
const asked = SUBCOMMANDS.get(process.argv[2] ?? '');
for (const load of asked ? [asked] : SUBCOMMANDS.values()) (await load())(program);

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
