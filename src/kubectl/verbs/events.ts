import type { Event } from '../../cluster/objects.ts';
import type { Command, Context } from '../command.ts';
import { KubectlError } from '../errors.ts';
import { noteMissingKubeletEvents } from '../kubelet-events.ts';
import { formatRows } from '../printers/align.ts';
import { eventInterval, lastSeen, sortEvents } from '../printers/event-times.ts';
import { resolveType } from '../resources/types.ts';

function subjectFilter(context: Context): (event: Event) => boolean {
  const subject = context.flags.text('for');
  if (subject === undefined) return () => true;
  const [type = '', name, ...extra] = subject.split('/');
  if (name === undefined) throw new KubectlError('--for must be in resource/name form');
  if (extra.length > 0) {
    throw new KubectlError('arguments in resource/name form may not have more than one slash');
  }
  const { apiVersion, kind } = resolveType(context, type);
  return ({ involvedObject }) =>
    involvedObject.apiVersion === apiVersion &&
    involvedObject.kind === kind &&
    involvedObject.name === name;
}

function run(context: Context): void {
  const { cluster, flags } = context;
  const types = flags.list('types').map((type) => type.toLowerCase());
  if (types.some((type) => type !== 'normal' && type !== 'warning')) {
    throw new KubectlError('valid --types are Normal or Warning');
  }
  const namespace = flags.isOn('all-namespaces') ? undefined : context.namespace;
  const found = cluster
    .list('Event', { namespace })
    .filter(subjectFilter(context))
    .filter(({ type }) => types.length === 0 || types.includes(type.toLowerCase()));
  if (found.length === 0) {
    context.err(`No events found${namespace ? ` in ${namespace} namespace` : ''}.\n`);
    return;
  }

  noteMissingKubeletEvents(cluster, found);
  const rows = sortEvents(found, lastSeen).map((event) => [
    event.metadata.namespace ?? '',
    eventInterval(event, cluster.now),
    event.type,
    event.reason,
    `${event.involvedObject.kind ?? ''}/${event.involvedObject.name ?? ''}`,
    event.message.trim(),
  ]);
  if (!flags.isOn('no-headers')) {
    rows.unshift(['NAMESPACE', 'LAST SEEN', 'TYPE', 'REASON', 'OBJECT', 'MESSAGE']);
  }
  context.out(formatRows(rows.map((row) => row.slice(namespace ? 1 : 0))));
}

export const events: Command = {
  summary: 'List events, oldest first',
  usage: '[--for TYPE/NAME]',
  flags: ['for', 'types', 'all-namespaces', 'no-headers'],
  otherFlags: 'watch/w output/o chunk-size',
  run,
};
