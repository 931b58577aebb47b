// Leaving a loop, a function or the shell, and what runs then.

import { notModelled } from '../../errors.ts';
import { canBeHandled, signalNamed, SIGNALS } from '../../signals.ts';
import type { Bash, TrapName } from '../bash.ts';
import { FunctionReturn, LoopJump, ShellExit } from '../jumps.ts';
import { singleQuoted } from '../quote.ts';
import { listenForSignals } from '../traps.ts';
import { BuiltinError, forEachOperand, integerIn, readOptions } from './builtin.ts';
import type { Builtin, Call } from './builtin.ts';

function statusIn({ bash, name, args: [written, ...others] }: Call): number {
  if (written === undefined) return bash.status;
  const status = integerIn(written);
  if (status === undefined) bash.complain(`${name}: ${written}: numeric argument required`);
  else if (others.length > 0) throw bash.abort(`${name}: too many arguments`);
  return status === undefined ? 2 : Number(BigInt.asUintN(8, status));
}

const exit: Builtin = (call) => {
  throw new ShellExit(statusIn(call));
};

const leaveFunction: Builtin = (call) => {
  const { functions, sources } = call.bash.depth;
  if (functions + sources > 0) throw new FunctionReturn(statusIn(call));
  throw new BuiltinError("can only `return' from a function or sourced script", 2);
};

function leaveLoop(kind: LoopJump['kind']): Builtin {
  return ({ bash, args: [written = '1'] }) => {
    const { loops } = bash.depth;
    if (loops === 0)
      throw new BuiltinError("only meaningful in a `for', `while', or `until' loop", 0);
    const levels = Number(integerIn(written) ?? 0);
    if (levels > 0) throw new LoopJump(kind, Math.min(levels, loops));
    bash.complain(`${kind}: ${written}: loop count out of range`);
    throw new LoopJump('break', loops);
  };
}

function trapNamed(written: string): TrapName {
  const name = written.toUpperCase();
  if (name === 'EXIT' || name === '0') return 'EXIT';
  if (name === 'ERR') return name;
  if (name === 'DEBUG' || name === 'RETURN') throw notModelled(`a ${name} trap`, '');
  const signal = signalNamed(written);
  if (!signal) throw new BuiltinError(`${written}: invalid signal specification`);
  return signal;
}

function showTrap({ traps, process }: Bash, name: TrapName): undefined {
  const command = traps.get(name);
  const shown = name === 'EXIT' || name === 'ERR' ? name : `SIG${name}`;
  if (command !== undefined) process.out(`trap -- ${singleQuoted(command)} ${shown}\n`);
}

function setTrap(bash: Bash, name: TrapName, command: string): undefined {
  const isSignal = name !== 'EXIT' && name !== 'ERR';
  if (command === '-') bash.traps.delete(name);
  else bash.traps.set(name, command);
  listenForSignals(bash, isSignal && canBeHandled(name) ? [name] : []);
}

const trap: Builtin = (call) => {
  const { bash } = call;
  const { given, operands } = readOptions(call, 'p', 'l');
  const [command, ...names] = operands;
  if (command === undefined || given.has('p')) {
    const shown = command === undefined ? ['EXIT', ...SIGNALS, 'ERR'] : operands;
    return forEachOperand(call, shown, (name) => showTrap(bash, trapNamed(name)));
  }
  const resets = names.length === 0 || /^\d+$/.test(command);
  return forEachOperand(call, resets ? operands : names, (name) =>
    setTrap(bash, trapNamed(name), resets ? '-' : command),
  );
};

export const BUILTINS = {
  exit,
  return: leaveFunction,
  break: leaveLoop('break'),
  continue: leaveLoop('continue'),
  trap,
};
