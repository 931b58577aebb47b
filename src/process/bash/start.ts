import { DEFAULT_PATH } from '../launch.ts';
import type { Process } from '../process.ts';
import { Bash } from './bash.ts';
import { INTERPRETER } from './execute.ts';
import { DEFAULT_SEPARATORS } from './expand/pieces.ts';

/** A new shell, with the variables of the process's environment. */
export function startBash(process: Process): Bash {
  const bash = new Bash(process, INTERPRETER);
  const { variables } = bash;
  variables.set('PATH', DEFAULT_PATH);
  const level = String((Number(process.env.get('SHLVL')) || 0) + 1);
  const exported = Object.entries({ PWD: process.files.folder, SHLVL: level });
  for (const [name, value] of [...process.env, ...exported]) {
    variables.set(name, value);
    variables.declare(name).attributes.add('x');
  }
  const own = {
    BASH_VERSION: '5.2.15(1)-release',
    HOSTNAME: process.machine.hostname,
    IFS: DEFAULT_SEPARATORS,
    OPTIND: '1',
    OSTYPE: 'linux-gnu',
    PPID: String(process.parent?.pid ?? 0),
    UID: process.machine.user === 'root' ? '0' : '1000',
  };
  for (const [name, value] of Object.entries({ ...own, EUID: own.UID })) variables.set(name, value);
  variables.set('BASH_VERSINFO', ['5', '2', '15', '1', 'release']);
  return bash;
}
