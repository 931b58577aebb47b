// Notes what a write asks for that the simulator will not do.

import { runsCoreDns } from '../controllers/kubelet/image-runtime.ts';
import { deepEqual, isRecord, sortedEntries, valuesAt } from '../json.ts';
import type { KindRegistry } from '../kind-registry.ts';
import type { Container, KubeObject, PodSpec, Probe } from '../objects.ts';
import type { World } from '../runtime/world.ts';
import { IGNORED_IN_PODS, IGNORED_METADATA } from './ignored-fields.ts';

type Noting = Pick<World, 'kinds' | 'notes'>;

/** The values that an object gives each ignored field, by the field's path. */
type Settings = Map<string, unknown[]>;

/** A container that sleeps at least this long is taken to be there only to keep running. */
const LONG_SLEEP_SECONDS = 3600;

/** The one kind of probe whose answer is known without running anything. */
export function probeAnswer(probe: Probe | undefined): boolean | undefined {
  const command = probe?.exec?.command?.join(' ');
  return command === 'true' || command === 'false' ? command === 'true' : undefined;
}

function isSet(value: unknown): boolean {
  return isRecord(value) ? Object.keys(value).length > 0 : value !== false;
}

function settingsIn(root: unknown, rules: readonly string[] = []): [string, unknown[]][] {
  return rules.map((rule) => {
    const [path = '', wanted] = rule.split(': ');
    const counts = (value: unknown): boolean =>
      wanted === undefined ? isSet(value) : String(value) === wanted;
    return [rule, valuesAt(root, path).filter(counts)];
  });
}

function withoutHeededInContainer(container: Container): object {
  const { readinessProbe } = container;
  if (runsCoreDns(container)) {
    const heeded = { livenessProbe: undefined, readinessProbe: undefined, volumeMounts: undefined };
    return { ...container, ...heeded };
  }
  const isHeeded =
    probeAnswer(readinessProbe) !== undefined && !readinessProbe?.initialDelaySeconds;
  return isHeeded ? { ...container, readinessProbe: undefined } : container;
}

/** Some of the ignored fields do have an effect in special cases. This takes those out. */
function withoutHeeded(spec: PodSpec): object {
  const mountsConfigMaps = spec.containers.every(runsCoreDns);
  return {
    ...spec,
    containers: spec.containers.map(withoutHeededInContainer),
    volumes: spec.volumes?.filter((volume) => !(mountsConfigMaps && volume.configMap)),
  };
}

function ignoredMetadata({ metadata }: KubeObject): [string, unknown[]][] {
  return sortedEntries({ ...metadata.labels, ...metadata.annotations })
    .filter(([key]) => IGNORED_METADATA.some((start) => key.startsWith(start)))
    .map(([key, value]) => [key, [value]]);
}

function ignoredSettings(kinds: KindRegistry, object: KubeObject): Settings {
  const pods = kinds.podSpecIn(object);
  const all = [
    ...ignoredMetadata(object),
    ...settingsIn(object, kinds.of(object).ignoredFields),
    ...(pods ? settingsIn(withoutHeeded(pods), IGNORED_IN_PODS) : []),
  ];
  return new Map(all.filter(([, values]) => values.length > 0));
}

function onlyWaits(commandLine: string): boolean {
  const seconds = /^sleep (\d+)$/.exec(commandLine)?.[1];
  return commandLine === 'sleep infinity' || Number(seconds) >= LONG_SLEEP_SECONDS;
}

/** The commands that are assumed to keep running. The kubelet notes those that are meant to end. */
function assumedCommands(kinds: KindRegistry, object: KubeObject | undefined): string[] {
  const pods = object && kinds.podSpecIn(object);
  if (pods?.restartPolicy !== 'Always') return [];
  return pods.containers
    .filter((container) => !runsCoreDns(container))
    .map(({ command = [], args = [] }) => [...command, ...args].join(' '))
    .filter((commandLine) => commandLine !== '' && !onlyWaits(commandLine));
}

export function noteInertKind({ kinds, notes }: Noting, object: KubeObject): void {
  if (!kinds.of(object).modelled) notes.add('kind-not-modelled', { kinds: [object.kind] }, object);
}

/**
 * An update is noted only for what it changes, so that a `scale` does not repeat the notes of the
 * `apply` before it.
 * @param written The object as the client gave it, before the server added anything.
 */
export function noteUnmodelled(
  { kinds, notes }: Noting,
  stored: KubeObject,
  written: KubeObject,
  old?: KubeObject,
): void {
  if (stored === old) return;
  noteInertKind({ kinds, notes }, stored);

  const before = old && ignoredSettings(kinds, old);
  const fields = [...ignoredSettings(kinds, written)]
    .filter(([path, values]) => !deepEqual(values, before?.get(path)))
    .map(([path]) => path);
  if (fields.length > 0) notes.add('fields-not-modelled', { fields }, stored);

  const known = assumedCommands(kinds, old);
  if (assumedCommands(kinds, written).some((commandLine) => !known.includes(commandLine)))
    notes.add('command-not-run', {}, stored);
}
