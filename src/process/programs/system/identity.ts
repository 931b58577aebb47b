// Who the user is, and what the machine is.

import { notModelled, ProgramError } from '../../errors.ts';
import { command, type CommandSpec } from '../command.ts';
import { quoted } from '../quote.ts';

const WHOAMI: CommandSpec = {
  operands: '',
  about: "Prints the user's name.",
  arity: [0, 0],
  letters: '',
  others: '',
};
const ID: CommandSpec = {
  operands: '[USER]',
  about: "Prints the user's ids.",
  arity: [0, 1],
  letters: 'gGnru',
  names: { group: 'g', groups: 'G', name: 'n', real: 'r', user: 'u' },
  others: 'azZ',
};
const HOSTNAME: CommandSpec = {
  operands: '',
  about: "Prints the machine's name.",
  letters: 's',
  names: { short: 's' },
  others: 'aAbdfFhiIVy',
  usageExit: 255,
};
const UNAME: CommandSpec = {
  operands: '',
  about: 'Describes the simulated machine.',
  arity: [0, 0],
  letters: 'asnrvmo',
  names: {
    all: 'a',
    'kernel-name': 's',
    nodename: 'n',
    'kernel-release': 'r',
    'kernel-version': 'v',
    machine: 'm',
    'operating-system': 'o',
  },
  others: 'ip',
};
const FIRST_USER_ID = 1000;

export const whoami = command(WHOAMI, ({ machine, out }) => {
  out(`${machine.user}\n`);
  return 0;
});

export const id = command(ID, ({ machine, out }, { given, operands, latest }) => {
  const [user = machine.user] = operands;
  const chosen = ['u', 'g', 'G'].filter((letter) => given.has(letter));
  if (chosen.length > 1)
    throw new ProgramError('id: cannot print "only" of more than one choice', 1);
  if (chosen.length === 0 && latest('n', 'r')) {
    throw new ProgramError('id: cannot print only names or real IDs in default format', 1);
  }
  if (user !== machine.user && user !== 'root')
    throw new ProgramError(`id: ${quoted(user)}: no such user`, 1);
  const number = user === 'root' ? 0 : FIRST_USER_ID;
  const both = `${number}(${user})`;
  if (chosen.length === 0) out(`uid=${both} gid=${both} groups=${both}\n`);
  else out(`${given.has('n') ? user : number}\n`);
  return 0;
});

export const hostname = command(HOSTNAME, ({ machine, out }, { given, operands }) => {
  if (operands.length > 0) throw notModelled("changing the machine's name", '');
  out(`${given.has('s') ? machine.hostname.replace(/\..*/, '') : machine.hostname}\n`);
  return 0;
});

export const uname = command(UNAME, ({ machine, out }, { given }) => {
  const facts = {
    s: 'Linux',
    n: machine.hostname,
    r: '6.1.0-matchbook',
    v: '#1 SMP',
    m: 'x86_64',
    o: 'GNU/Linux',
  };
  const chosen = Object.entries(facts).filter(([letter]) => given.has(letter) || given.has('a'));
  out(`${chosen.map(([, fact]) => fact).join(' ') || facts.s}\n`);
  return 0;
});
