import { goQuote } from '../text/go-quote.ts';
import { forEachItem, type Command, type Context, type Host } from './command.ts';
import {
  formatFailures,
  KubectlError,
  SilentFailure,
  VerbatimError,
  type Failure,
} from './errors.ts';
import { findCommand, operandIndexes, type FoundCommand } from './find-command.ts';
import { parseArguments } from './flags/parse.ts';
import { dryRunOf } from './flags/write-options.ts';
import { helpFor } from './help.ts';
import { refuseUnknownCommand } from './unknown-command.ts';

function warnOnce({ err }: Host): Context['warn'] {
  const seen = new Set<string>();
  return (message) => {
    if (!seen.has(message)) err(`Warning: ${message}\n`);
    seen.add(message);
  };
}

/** `kubectl help VERB` is `kubectl VERB --help`. */
function expandHelp(words: readonly string[]): readonly string[] {
  return words[0] === 'help' ? [...words.slice(1), '--help'] : words;
}

/** Verbs that an add-on brings, by name. */
type MoreVerbs = Readonly<Record<string, Command>>;

function findAmong(allWords: readonly string[], moreVerbs: MoreVerbs): FoundCommand {
  const found = findCommand(allWords);
  const { command, path, words } = found;
  if (path !== 'kubectl') return found;
  const [index = -1] = operandIndexes(command, words);
  const [name, verb] = Object.entries(moreVerbs).find(([known]) => known === words[index]) ?? [];
  if (name && verb)
    return { command: verb, path: `${path} ${name}`, words: words.toSpliced(index, 1) };
  return {
    ...found,
    command: { ...command, subcommands: { ...command.subcommands, ...moreVerbs } },
  };
}

function connect(context: Context): void {
  const { path, flags, kubeconfig } = context;
  if (path.startsWith('kubectl config ') || flags.isOn('client')) return;
  kubeconfig.checkContext(flags.text('context'));
  if (dryRunOf(context) === 'client' || flags.isOn('local')) return;
  kubeconfig.checkAccess(flags.text('context'));
}

function execute(found: FoundCommand, host: Host, failures: Failure[]): void {
  refuseUnknownCommand(found);
  const { command, path } = found;
  const parsed = parseArguments(command, path, found.words);
  const { flags } = parsed;

  if (flags.isOn('help') || (!command.run && path === 'kubectl')) {
    host.out(helpFor(command, path));
    return;
  }
  if (!command.run) {
    host.err(helpFor(command, path));
    throw new VerbatimError(`matchbook: ${path} needs one of these commands.`);
  }
  const missing = command.required?.filter((name) => !flags.has(name)).map(goQuote) ?? [];
  if (missing.length > 0) throw new KubectlError(`required flag(s) ${missing.join(', ')} not set`);

  const namespace = flags.text('namespace') ?? host.kubeconfig.namespace(flags.text('context'));
  const context = { ...host, ...parsed, path, namespace, failures, warn: warnOnce(host) };
  if (dryRunOf(context) && flags.text('dry-run') === 'unchanged') {
    context.warn('--dry-run is deprecated and can be replaced with --dry-run=client.');
  }
  connect(context);
  command.run(context);
}

/** Runs one kubectl command and returns its exit status. The caller lets the cluster settle. */
export function runKubectl(
  words: readonly string[],
  host: Host,
  moreVerbs: MoreVerbs = {},
): number {
  const failures: Failure[] = [];
  const found = findAmong(expandHelp(words), moreVerbs);
  forEachItem({ failures }, [words], () => execute(found, host, failures));
  host.err(formatFailures(failures));
  if (failures.length === 0) return 0;
  return failures.every((failure) => failure instanceof SilentFailure)
    ? 1
    : (found.command.errorExit ?? 1);
}
