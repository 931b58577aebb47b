// POSIX awk. Where implementations differ, it follows gawk 5.

import { readWhole } from '../../files/open.ts';
import type { Process } from '../../process.ts';
import type { Task } from '../../task.ts';
import { command, type CommandSpec } from '../command.ts';
import type { Options } from '../options.ts';
import { Interpreter } from './interpreter.ts';
import { parse } from './parse.ts';
import { Runtime } from './runtime.ts';
import { Tokens } from './tokens.ts';
import { fatal, fromInput } from './values.ts';

const SPEC: CommandSpec = {
  operands: 'PROGRAM [FILE]...',
  about: 'Run a program on each line of the input.',
  letters: 'F:f:v:',
  names: { 'field-separator': 'F', file: 'f', assign: 'v' },
  others: 'bcCdDeEghiIklLMnNoOpPrsStVW',
  stopsAtOperand: true,
};

/** Without `-f`, this takes the program from the operands. */
function* readSources(process: Process, options: Options): Task<Tokens[]> {
  const sources: Tokens[] = [];
  for (const path of options.given.get('f') ?? []) {
    const text = yield* readWhole(process, path === '-' ? '/dev/stdin' : path);
    if (text === undefined) {
      const cause = process.files.readProblem(path);
      throw fatal(`cannot open source file \`${path}' for reading: ${cause}`);
    }
    sources.push(new Tokens(process, text, path));
  }
  if (sources.length > 0) return sources;
  const text = options.operands.shift();
  if (text === undefined) throw options.misuse('no program was given');
  return [new Tokens(process, text, 'cmd. line')];
}

export const awk = command(SPEC, function* (process, options) {
  const program = parse(yield* readSources(process, options));
  const runtime = new Runtime(process);
  const { variables } = runtime;
  const words = ['awk', ...options.operands];
  const [argv, environ] = [variables.global('ARGV').array, variables.global('ENVIRON').array];
  variables.global('ARGC').value = words.length;
  for (const [index, word] of words.entries()) argv.set(`${index}`, fromInput(word));
  for (const [name, value] of process.env) environ.set(name, fromInput(value));

  const separator = options.value('F');
  if (separator !== undefined) runtime.assign(`FS=${separator}`);
  for (const assignment of options.given.get('v') ?? []) {
    if (runtime.assign(assignment)) continue;
    throw options.misuse(`\`${assignment}' argument to \`-v' not in \`var=value' form`);
  }
  return yield* new Interpreter(runtime, program).run();
});
