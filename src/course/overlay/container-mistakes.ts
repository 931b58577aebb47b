// What a lab expects of its containers that their images do not do, and how to change it.

import { dirname, join } from 'node:path';
import type { Pod } from '../../cluster/objects.ts';
import { isFinished, isKind, isTerminating } from '../../cluster/readers.ts';
import { SECOND } from '../../cluster/time.ts';
import { addOnsNamed } from '../../shell/add-ons/all.ts';
import type { CommandResult, Shell } from '../../shell/shell.ts';
import { solutionsOf, type Challenge } from '../challenges/challenge.ts';
import type { Mistake } from '../files/author-error.ts';
import type { Intention, Lab } from '../labs/lab.ts';
import { CHALLENGE_FILE } from '../labs/read-lab.ts';
import { Session } from '../session/session.ts';
import { asCommandless, commandlessIn, type Commandless } from './commandless.ts';

const DNS_TOOLS = 'registry.k8s.io/e2e-test-images/jessie-dnsutils:1.3';
const OR_RESOLVE = 'or run `resolve NAME`, which the simulator puts in every image';

const FIX_FOR_PROGRAM = new Map([
  ['dig', `Use the image ${DNS_TOOLS}, ${OR_RESOLVE}.`],
  ['nslookup', `Use the image ${DNS_TOOLS}, ${OR_RESOLVE}.`],
  ['getent', `Use the image debian:12 or alpine:3.20, ${OR_RESOLVE}.`],
  ['curl', 'Use the image curlimages/curl or nginx, or run `wget -qO- URL` in BusyBox or Alpine.'],
]);

const FIX_IN_MANIFEST = 'Add `command: ["sleep", "3600"]` to the container.';
const FIX_IN_COMMAND =
  'End `kubectl run` or `kubectl create` with `-- sleep 3600`, or add `command: ["sleep", "3600"]` to the manifest.';

/** BIND's nslookup writes its server's port after a `#`. */
const BUSYBOX_NSLOOKUP = /^Server:.*\nAddress:\s+\S+:53$/m;

interface Place {
  readonly file: string;
  readonly line?: number;
  /** Such as a step and its command. */
  readonly part?: string;
}

interface Line {
  readonly place: Place & { readonly part: string };
  readonly run: string;
  readonly mustSucceed: boolean;
}

/** One sentence for each mistake, however many Pods or runs show it. */
class Mistakes {
  readonly #byKey = new Map<string, Mistake>();
  readonly #intended: readonly Intention[];

  constructor({ intended = [] }: Lab) {
    this.#intended = intended;
  }

  get all(): Mistake[] {
    return [...this.#byKey.values()];
  }

  add(key: string, { file, line, part }: Place, text: string): void {
    const cause = part === undefined ? text : `${part}: ${text}`;
    if (!this.#byKey.has(key)) this.#byKey.set(key, { file, line, cause });
  }

  addUnless(intention: Intention, key: string, place: Place, text: string): void {
    if (this.#intended.includes(intention)) return;
    this.add(key, place, `${text} If you mean it, add \`intended: [${intention}]\` to lab.yaml.`);
  }
}

function describeCommandless({ name, image, program }: Commandless): string {
  return `the container "${name}" has no command, so ${image} runs \`${program}\`, which exits at once.`;
}

function describeUnready(pod: Pod): string[] {
  if (isFinished(pod) || isTerminating(pod)) return [];
  const { initContainerStatuses = [], containerStatuses = [] } = pod.status;
  return [...initContainerStatuses, ...containerStatuses]
    .filter(({ ready, state }) => !ready && state.waiting?.reason !== 'PodInitializing')
    .map(({ name, image, state }) => {
      const reason = (state.waiting ?? state.terminated)?.reason ?? 'running, but not ready';
      return `the container "${name}" (${image}) is in the state "${reason}"`;
    });
}

/** Why a command failed, if a container is a likely cause that its output does not name. */
function explainFailure({ stdout }: CommandResult, { cluster }: Shell): string | undefined {
  if (BUSYBOX_NSLOOKUP.test(stdout)) {
    return `BusyBox's nslookup fails when any name that it tries is not found. Ask for the full name, or use the image ${DNS_TOOLS}, ${OR_RESOLVE}.`;
  }
  const unready = new Set(cluster.list('Pod').flatMap(describeUnready));
  if (unready.size === 0) return undefined;
  return `At that point ${[...unready].join(', and ')}. Check the image's tag, the command, the probes, and that each ConfigMap and Secret exists.`;
}

function checkFiles(lab: Lab, folder: string, shell: Shell, mistakes: Mistakes): Commandless[] {
  return Object.entries(lab.files).flatMap(([name, text]) => {
    const found = commandlessIn(name, text, shell.kubelets.images);
    for (const container of found) {
      const place = { file: join(folder, name), line: container.line };
      const sentence = `${describeCommandless(container)} ${FIX_IN_MANIFEST}`;
      mistakes.addUnless('no-command', `${name}:${container.line}`, place, sentence);
    }
    return found;
  });
}

async function play(
  lab: Lab,
  file: string,
  lines: readonly Line[],
  mistakes: Mistakes,
): Promise<void> {
  const { shell } = new Session(lab, addOnsNamed(lab.uses));
  const inFiles = checkFiles(lab, dirname(file), shell, mistakes);
  let place: Place = { file };

  shell.cluster.watch(({ before, after }) => {
    if (before || !after || !isKind(after, 'Pod')) return;
    for (const container of after.spec.containers) {
      const found = asCommandless(container, shell.kubelets.images);
      if (!found || inFiles.some(({ name, image }) => name === found.name && image === found.image))
        continue;
      const sentence = `${describeCommandless(found)} ${FIX_IN_COMMAND}`;
      mistakes.addUnless('no-command', `${found.name} ${found.image}`, place, sentence);
    }
  });
  shell.kubelets.watchMissingPrograms(({ name, image = '' }, program) => {
    const fix = FIX_FOR_PROGRAM.get(program);
    if (!fix) return;
    const sentence = `the container "${name}" has no \`${program}\`, because the real ${image} has none. ${fix}`;
    mistakes.addUnless('missing-program', `${name} ${image} ${program}`, place, sentence);
  });

  for (const line of lines) {
    place = { ...line.place, part: `${line.place.part}, "${line.run.split('\n', 1).join()}"` };
    const result = await shell.run(line.run);
    // After one mistake, later failures are likely to be its effects.
    if (result.exit === 0 || !line.mustSucceed || mistakes.all.length > 0) continue;
    const cause = explainFailure(result, shell);
    if (cause) mistakes.add(line.run, place, `failed with status ${result.exit}. ${cause}`);
  }
  // Probes and containers' own commands go on after the last step.
  place = { file, part: 'after the last command' };
  await shell.pass(60 * SECOND);
}

/**
 * Plays a lab, and its challenge's own commands, and watches what the containers do.
 * @param file The lab's script.
 */
export async function findContainerMistakes(
  lab: Lab,
  file: string,
  challenge: Challenge | undefined,
): Promise<Mistake[]> {
  const linesOf = (part: string, commands: Lab['setup']): Line[] =>
    commands.map(({ run, fails }) => ({ place: { file, part }, run, mustSucceed: !fails }));
  const setup = linesOf('setup', lab.setup);
  const steps = lab.steps.flatMap(({ id, commands }) => linesOf(`step "${id}"`, commands));
  const mistakes = new Mistakes(lab);
  await play(lab, file, [...setup, ...steps], mistakes);
  if (!challenge) return mistakes.all;

  const challengeLines = (part: string, runs: readonly string[]): Line[] => {
    const place = { file: join(dirname(file), CHALLENGE_FILE), part };
    return runs.map((run) => ({ place, run, mustSucceed: false }));
  };
  const checks = [...challenge.goals, ...challenge.signs].flatMap((check) =>
    challengeLines(`check "${check.id}"`, [check.after, 'run' in check ? check.run : []].flat()),
  );
  for (const [name, runs] of solutionsOf(challenge))
    await play(lab, file, [...setup, ...challengeLines(name, runs), ...checks], mistakes);
  return mistakes.all;
}
