import { Command, CommanderError } from 'commander';
import { SetupError } from '../../bin/setup/process.mjs';
import manifest from '../../package.json' with { type: 'json' };
import { AuthorError } from '../course/files/author-error.ts';
import { PublishError } from '../publish/publish-error.ts';
import { USAGE_EXIT, UsageError } from './usage-error.ts';

type Write = (text: string) => void;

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
  ['translated', async () => (await import('./translated.ts')).addTranslatedCommand],
  ['pdf', async () => (await import('./pdf.ts')).addPdfCommand],
  ['prepare', async () => (await import('./prepare.ts')).addPrepareCommand],
  ['scorm', async () => (await import('./scorm.ts')).addScormCommand],
  ['report', async () => (await import('./report.ts')).addReportCommand],
  ['exam', async () => (await import('./exam.ts')).addExamCommand],
]);

function oneLine(text: string): string {
  const message = text.replace(/^error:/, 'matchbook:').trim();
  return `${message.replaceAll('\n', ' ')}\n`;
}

/** The command line, with the subcommand of this name, or with all if there is no such. */
export async function programFor(name: string, writeErr: Write): Promise<Command> {
  const program = new Command('matchbook')
    .description(manifest.description)
    .version(manifest.version)
    .configureOutput({ writeErr, outputError: (text, write) => write(oneLine(text)) })
    .exitOverride();

  const asked = SUBCOMMANDS.get(name);
  for (const load of asked ? [asked] : SUBCOMMANDS.values()) (await load())(program);
  return program;
}

function report(error: unknown, writeErr: Write): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : USAGE_EXIT;
  // A system call's error, such as a full disk, also explains itself.
  const isForeseen = [UsageError, AuthorError, PublishError, SetupError].some(
    (kind) => error instanceof kind,
  );
  if (!(error instanceof Error && (isForeseen || 'syscall' in error))) throw error;
  writeErr(`matchbook: ${error.message}\n`);
  return error instanceof UsageError ? USAGE_EXIT : 1;
}

/** Resolves to an exit status if the command line is refused or fails. A subcommand may set its own. */
export async function runProgram(
  args: readonly string[],
  writeErr: Write,
): Promise<number | undefined> {
  try {
    const [name] = args;
    if (name === undefined)
      throw new UsageError('specify a command. Run "matchbook --help" to list them.');
    const program = await programFor(name, writeErr);
    await program.parseAsync(args, { from: 'user' });
    return undefined;
  } catch (error) {
    return report(error, writeErr);
  }
}
