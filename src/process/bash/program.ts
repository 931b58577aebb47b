// `bash` and `sh` as programs.

import { ProgramError } from '../errors.ts';
import { readWhole } from '../files/open.ts';
import type { Process } from '../process.ts';
import type { Task } from '../task.ts';
import type { Bash } from './bash.ts';
import { runBuiltin } from './builtins/table.ts';
import { CommandAssembler } from './command-assembler.ts';
import { importFunctions } from './exported-functions.ts';
import { makeInteractive, runLine, typedLine } from './interactive.ts';
import { runText } from './script.ts';
import { applyOptions } from './set-options.ts';
import { startBash } from './start.ts';
import { parseScript } from './syntax/parse.ts';
import { live } from './traps.ts';

/** The next command that the reader types, or nothing after Ctrl+D. */
function* promptFor(bash: Bash): Task<string | undefined> {
  const { process, variables } = bash;
  const keyboard = process.stream(0);
  let assembler = new CommandAssembler();
  for (;;) {
    process.err(assembler.isWaiting ? '> ' : (variables.text('PS1') ?? `${bash.name}$ `));
    let line = keyboard.take();
    while (line === '' && bash.pendingSignals.length === 0) {
      yield { on: [keyboard.changed] };
      line = keyboard.take();
    }
    if (line === undefined || bash.pendingSignals.includes('HUP')) return undefined;
    if (bash.pendingSignals.splice(0).length > 0) {
      assembler = new CommandAssembler();
      process.err('\n');
      continue;
    }
    const command = assembler.add(line.replace(/\n$/, ''));
    if (command !== undefined) return command;
  }
}

function* converse(bash: Bash): Task<number> {
  makeInteractive(bash);
  for (let line = yield* promptFor(bash); line !== undefined; line = yield* promptFor(bash)) {
    if ((yield* runLine(bash, typedLine(bash, line))) === 'exit') break;
  }
  return bash.status;
}

/** @param path Standard input is read without one. */
function* scriptAt(process: Process, path: string | undefined): Task<string> {
  if (path === undefined) return yield* process.input.all();
  const text = yield* readWhole(process, path);
  if (text !== undefined) return text;
  const { name, files } = process;
  throw new ProgramError(
    `${name}: ${path}: ${files.readProblem(path)}`,
    files.kindOf(path) ? 126 : 127,
  );
}

export function* bashProgram(process: Process): Task<number> {
  const { name, args } = process;
  const bash = startBash(process);
  yield* importFunctions(bash);
  const { operands, given } = applyOptions(bash, name, args, 'cilns');
  if (operands[0] === '-') operands.shift();
  const first = given.has('s') ? undefined : operands.shift();
  if (given.has('c') && first === undefined) {
    throw new ProgramError(`${name}: -c: option requires an argument`, 2);
  }
  bash.name = (given.has('c') ? operands.shift() : first) ?? name;
  bash.positional = operands;
  if (first === undefined && process.stream(0).isTerminal) return yield* live(bash, converse(bash));

  bash.origin = bash.name;
  if (given.has('c')) bash.dyingStatus = 127;
  const text = given.has('c') ? (first ?? '') : yield* scriptAt(process, first);
  const options = { isFinal: given.has('c'), label: given.has('c') ? '-c: ' : '' };
  if (!given.has('n')) return yield* live(bash, runText(bash, text, options));
  return parseScript(text).problem
    ? yield* runText(bash, text, { ...options, isOneUnit: true })
    : 0;
}

/** `echo`, `printf`, `test` and the like are also programs, for `xargs` and `env` to run. */
export function builtinProgram(process: Process): Task<number> {
  const bash = startBash(process);
  bash.name = '';
  return live(bash, runBuiltin(bash, process.name, process.args));
}
