import { ApiError } from '../cluster/api-error.ts';
import { Cluster } from '../cluster/cluster.ts';
import type { Decision } from '../cluster/decision.ts';
import type { Limits } from '../cluster/limits.ts';
import type { Note } from '../cluster/note.ts';
import { checkManifest, type ManifestProblem } from '../kubectl/check-manifest.ts';
import { Kubeconfig } from '../kubectl/kubeconfig.ts';
import type { AddOn } from './add-ons/add-on.ts';
import { complete, type Completion } from './complete.ts';
import { VirtualFiles, type FileSource } from './files.ts';
import { Interpreter } from './interpreter.ts';
import type { World } from './programs/program.ts';
import { PROGRAMS } from './programs/table.ts';
import { ShellError, ShellExit } from './shell-error.ts';
import { parseScript } from './syntax/parse.ts';
import { TextBuffer } from './text-buffer.ts';
import { typingHints } from './typing-hints.ts';

export type { Completion, ManifestProblem };

export interface CommandResult {
  stdout: string;
  stderr: string;
  exit: number;
  /** All that the cluster decided while the line ran. */
  decisions: Decision[];
  /** What the simulator assumed or left out. No pipe or redirection touches these. */
  notes: Note[];
}

export interface ShellOptions {
  files?: Readonly<Record<string, string>>;
  /** Read-only files beneath the shell's own. */
  lentFiles?: FileSource;
  addOns?: readonly AddOn[];
  seed?: string;
  limits?: Partial<Limits>;
}

/** EX_SOFTWARE of sysexits.h. */
const INTERNAL_ERROR_EXIT = 70;

function asShellError(error: unknown): ShellError {
  if (error instanceof ShellError) return error;
  if (error instanceof ApiError) return new ShellError(`matchbook: ${error.message}`, 1);
  const message = `matchbook: internal error, please report it: ${String(error)}`;
  return new ShellError(message, INTERNAL_ERROR_EXIT);
}

/** A few virtual files and a simulated cluster, driven by command lines. */
export class Shell {
  readonly cluster: Cluster;
  readonly kubeconfig = new Kubeconfig();
  /** Whether the last line would have ended a real shell, by `exit` or under `set -e`. */
  hasExited = false;
  private readonly world: World;
  private readonly interpreter: Interpreter;

  constructor({ files = {}, lentFiles, addOns = [], ...clusterOptions }: ShellOptions = {}) {
    this.cluster = new Cluster(clusterOptions);
    const programs = new Map(PROGRAMS);
    this.world = {
      cluster: this.cluster,
      kubeconfig: this.kubeconfig,
      files: new VirtualFiles(lentFiles),
      programs,
    };
    for (const addOn of addOns) {
      for (const [name, program] of Object.entries(addOn.install(this.world))) {
        programs.set(name, program);
      }
    }
    this.interpreter = new Interpreter(this.world);
    for (const [name, text] of Object.entries(files)) this.writeFile(name, text);
  }

  get files(): ReadonlyMap<string, string> {
    return this.world.files.written;
  }

  /** @throws {ShellError} Past the limits on files. */
  writeFile(name: string, text: string): void {
    this.world.files.write(name, text);
  }

  /** Never throws. A line with a syntax error runs nothing. */
  // oxlint-disable-next-line typescript/require-await
  async run(commandLine: string): Promise<CommandResult> {
    const [stdout, stderr] = [new TextBuffer(), new TextBuffer()];
    this.hasExited = false;
    // Notes from setting up the world, or from a host's own requests, are not about this line.
    this.cluster.notes.take();
    try {
      const { script, warnings } = parseScript(commandLine);
      stderr.write(warnings);
      this.interpreter.runLine(script, { input: undefined, out: stdout.write, err: stderr.write });
    } catch (error) {
      const ending = error instanceof ShellExit ? error : asShellError(error);
      if (ending instanceof ShellError) stderr.text += `${ending.message}\n`;
      this.hasExited = error instanceof ShellExit;
      this.interpreter.lastExit = ending.exit;
    }
    const decisions = this.cluster.takeDecisions();
    const exit = this.interpreter.lastExit;
    const hints = exit !== 0 && stderr.text !== '' ? typingHints(commandLine) : '';
    return {
      stdout: stdout.text,
      stderr: stderr.text + hints,
      exit,
      decisions,
      notes: this.cluster.notes.take(),
    };
  }

  complete(lineUpToCursor: string): Completion {
    return complete(lineUpToCursor, this.world);
  }

  /** What `kubectl apply` would say about this text, changing nothing. */
  checkManifest(text: string, fileName: string): ManifestProblem[] {
    return checkManifest(this, text, fileName);
  }
}
