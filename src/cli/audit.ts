import { Option, type Command } from 'commander';
import { allFindings, audit, type Exemption } from '../audit/audit.ts';
import { SEVERITIES } from '../audit/finding.ts';
import { printable, wording } from './audit/english.ts';
import { formatJson } from './audit/json.ts';
import {
  parseCommand,
  parseExclude,
  parseIgnore,
  parseNamespace,
  parseSite,
} from './audit/options.ts';
import { formatSarif } from './audit/sarif.ts';
import { readPaths, refusingBadInput, type ReadOptions } from './audit/sources.ts';
import { formatText } from './audit/text.ts';
import { USAGE_EXIT } from './usage-error.ts';

const FORMATS = { text: formatText, json: formatJson, sarif: formatSarif };
const FINDINGS_EXIT = 1;

interface Options extends ReadOptions {
  readonly format: keyof typeof FORMATS;
  readonly failOn: 'error' | 'warning';
  readonly ignore?: readonly Exemption[];
  readonly site?: string;
}

async function run(paths: string[], options: Options): Promise<void> {
  const { format, failOn, ignore, site } = options;
  const report = audit(await readPaths(paths, options), ignore);
  const failing = SEVERITIES.slice(0, SEVERITIES.indexOf(failOn) + 1);
  const fails = allFindings(report).some(({ severity }) => failing.includes(severity));
  if (report.broken.length > 0) process.exitCode = USAGE_EXIT;
  else process.exitCode = fails ? FINDINGS_EXIT : 0;
  process.stdout.write(`${FORMATS[format](report, site)}\n`);
  // A report in these formats usually goes to a file, where nobody would see why the run failed.
  for (const fault of format === 'text' ? [] : report.broken) {
    process.stderr.write(`matchbook: ${printable(wording.refusal(fault))}\n`);
  }
}

export function addAuditCommand(program: Command): void {
  program
    .command('audit')
    .description(
      'check a dump, manifests or a Terraform plan for selector, ownership and address mistakes, offline',
    )
    .argument('[paths...]', 'files or folders (default: stdin)')
    .addOption(
      new Option('--format <format>', 'the format of the report')
        .choices(Object.keys(FORMATS))
        .default('text'),
    )
    .addOption(
      new Option('--fail-on <severity>', 'exit with status 1 if a finding is at least this severe')
        .choices(['error', 'warning'])
        .default('warning'),
    )
    .option(
      '--ignore <what>',
      'silence findings for RULE, Kind/namespace/name or RULE:Kind/namespace/name',
      parseIgnore,
    )
    .option(
      '--exclude <glob>',
      'pass over the files and folders that match, such as test data',
      parseExclude,
    )
    .option('--site <address>', 'the URL of the course, for links to lessons', parseSite)
    .option('-n, --namespace <name>', 'the namespace of objects that name none', parseNamespace)
    .option(
      '--kustomize-with <command>',
      'run this, such as "kustomize build", on a kustomization that the audit cannot build',
      parseCommand,
    )
    .action((paths: string[], options: Options) => refusingBadInput(() => run(paths, options)));
}
