import { qualifiedPlural } from '../../cluster/kind-id.ts';
import { compareText } from '../../text/compare.ts';
import type { Command, Context } from '../command.ts';
import { notModelled } from '../errors.ts';
import { formatRows } from '../printers/align.ts';

function run({ flags, out, cluster }: Context): void {
  const output = flags.text('output');
  if (output && output !== 'name') throw notModelled(`api-resources -o ${output}`, '-o name is.');
  const types = cluster.kinds.all
    .filter(
      ({ namespaced, group }) =>
        namespaced === flags.isOn('namespaced', namespaced) &&
        (!flags.has('api-group') || group === (flags.text('api-group') ?? '')),
    )
    .sort(
      (left, right) =>
        compareText(left.group, right.group) || compareText(left.plural, right.plural),
    );
  cluster.notes.add('types-not-listed');

  if (output) {
    out(formatRows(types.map((type) => [qualifiedPlural(type)])));
    return;
  }
  const header = ['NAME', 'SHORTNAMES', 'APIVERSION', 'NAMESPACED', 'KIND'];
  const rows = types.map(({ plural, shortNames, apiVersion, namespaced, kind }) => [
    plural,
    shortNames.join(','),
    apiVersion,
    String(namespaced),
    kind,
  ]);
  out(formatRows(flags.isOn('no-headers') ? rows : [header, ...rows]));
}

export const apiResources: Command = {
  summary: 'List the types of object that the simulator can store',
  flags: ['api-group', 'namespaced', 'no-headers', 'output'],
  otherFlags: 'cached categories sort-by verbs',
  run,
};
