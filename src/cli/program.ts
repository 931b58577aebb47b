import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };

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
  ['scorm', async () => (await import('./scorm.ts')).addScormCommand],
  ['report', async () => (await import('./report.ts')).addReportCommand],
]);

function oneLine(text: string): string {
  const message = text.replace(/^error:/, 'matchbook:').trim();
  return `${message.replaceAll('\n', ' ')}\n`;
}

/** The command line, with the subcommand of this name, or with all if there is no such. */
export async function programFor(name = ''): Promise<Command> {
  const program = new Command('matchbook')
    .description(manifest.description)
    .version(manifest.version)
    .configureOutput({ outputError: (text, write) => write(oneLine(text)) })
    .exitOverride();

  const asked = SUBCOMMANDS.get(name);
  for (const load of asked ? [asked] : SUBCOMMANDS.values()) (await load())(program);
  return program;
}
