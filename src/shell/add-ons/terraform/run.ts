import type { NotePad } from '../../../cluster/runtime/note-pad.ts';
import { loadConfiguration } from '../../../terraform/config/configuration.ts';
import { WRONG_VERSION } from '../../../terraform/config/settings.ts';
import { isInputFile } from '../../../terraform/config/folder.ts';
import type { Problem } from '../../../terraform/hcl/problem.ts';
import { toDiagnostics } from '../../../terraform/render/diagnostics.ts';
import type { Diagnostic, Files } from '../../../terraform/results.ts';
import { readState } from '../../../terraform/state/read-state.ts';
import type { State } from '../../../terraform/state/state.ts';
import { STATE_FILE, writeState } from '../../../terraform/state/write-state.ts';
import type { Process } from '../../../process/process.ts';
import type { Task } from '../../../process/task.ts';
import type { Flags, FlagSpec } from './flags.ts';
import type { Memory } from './memory.ts';

const VARIABLE_PREFIX = 'TF_VAR_';

export interface Command {
  /** What follows the command's name in its usage line. */
  readonly operands: string;
  readonly summary: string;
  readonly flags: FlagSpec;
  /** What an operand can be completed to. */
  readonly completes?: 'addresses' | 'outputs';
  /** Returns the exit status, or throws a `Halt`. */
  run(run: Run, flags: Flags): Task<number> | number;
}

/** One `terraform` command's way to the folder and the terminal. */
export class Run {
  readonly process: Process;
  readonly notes: NotePad;
  readonly #memory: Memory;
  readonly #isPlain: boolean;
  readonly #diagnosticEnd: string;

  /** @param isSpacious The `state` commands leave a blank line after each diagnostic. */
  constructor(process: Process, memory: Memory, notes: NotePad, isSpacious: boolean) {
    this.process = process;
    this.#memory = memory;
    this.notes = notes;
    this.#isPlain = process.args.includes('-no-color');
    this.#diagnosticEnd = isSpacious ? '\n' : '';
  }

  get environment(): Map<string, string> {
    const given = [...this.process.env].filter(([name]) => name.startsWith(VARIABLE_PREFIX));
    return new Map(given.map(([name, text]) => [name.slice(VARIABLE_PREFIX.length), text]));
  }

  out(text: string): void {
    this.process.out(text);
  }

  /** @returns The exit status that they call for. */
  show(diagnostics: readonly Diagnostic[]): number {
    for (const { kind, text, boxedText } of diagnostics) {
      this.process[kind === 'warning' ? 'out' : 'err'](
        (this.#isPlain ? text : boxedText) + this.#diagnosticEnd,
      );
    }
    return Number(diagnostics.some(({ kind }) => kind !== 'warning'));
  }

  report(...problems: Problem[]): number {
    return this.show(toDiagnostics(problems));
  }

  /** @param also Files that Terraform would not read by itself. */
  files(also: readonly string[] = []): Files {
    const { files } = this.process;
    const names = [...(files.list('.') ?? []).filter(isInputFile), ...also];
    return Object.fromEntries(
      names.flatMap((name) => {
        const text = files.read(name);
        return text === undefined ? [] : [[name, text]];
      }),
    );
  }

  get hasState(): boolean {
    return Boolean(this.process.files.read(STATE_FILE));
  }

  /**
   * For a command that reads only the state. Terraform still looks in the configuration for where
   * the state is kept, so that has to load.
   */
  loadStateAlone(): State | undefined {
    const problems: Problem[] = [];
    loadConfiguration(this.files(), problems);
    const errors = problems.filter(({ kind, title }) => !kind && title !== WRONG_VERSION);
    return this.report(...errors) === 0 ? this.loadState() : undefined;
  }

  /** Gives nothing after showing why it cannot be read. */
  loadState(): State | undefined {
    const result = readState(this.process.files.read(STATE_FILE));
    if (result.ok)
      return { ...result.state, serial: Math.max(result.state.serial, this.#memory.highestSerial) };
    this.show(result.diagnostics);
    return undefined;
  }

  saveState(state: State, destroyedIds: readonly string[] = []): void {
    this.process.files.write(STATE_FILE, writeState(state));
    this.#memory.highestSerial = state.serial;
    for (const id of destroyedIds) this.#memory.destroyedIds.add(id);
  }
}
