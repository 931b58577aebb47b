import { ProgramError } from '../../errors.ts';
import { WORK_COSTS } from '../../limits.ts';
import { command, type CommandSpec } from '../command.ts';
import { filterLines, joinLines } from '../inputs.ts';

const ENVSUBST: CommandSpec = {
  operands: "['$NAME...']",
  about:
    'Replaces $NAME and ${NAME} in standard input with exported variables, or only those listed.',
  letters: 'v',
  names: { variables: 'v' },
  others: 'hV',
};
const REFERENCE = /\$(?:[A-Za-z_]\w*|\{[A-Za-z_]\w*\})/g;

function nameIn(reference: string): string {
  return reference.replace(/[${}]/g, '');
}

export const envsubst = command(ENVSUBST, (process, { given, operands }) => {
  if (operands.length > 1) throw new ProgramError('envsubst: too many arguments', 1);
  const listed =
    operands[0] === undefined ? undefined : (operands[0].match(REFERENCE) ?? []).map(nameIn);
  if (given.has('v')) {
    if (!listed) throw new ProgramError('envsubst: missing arguments', 1);
    process.out(joinLines(listed));
    return 0;
  }

  const chosen = listed && new Set(listed);
  function substitute(reference: string): string {
    const name = nameIn(reference);
    const text = chosen?.has(name) === false ? reference : (process.env.get(name) ?? '');
    process.spend(WORK_COSTS.item + text.length * WORK_COSTS.character);
    return text;
  }
  return filterLines(process, [], (line, ending) => line.replace(REFERENCE, substitute) + ending);
});
