import { Cluster, type NodeChoice } from '../cluster/cluster.ts';
import type { Decision } from '../cluster/decision.ts';
import type { Limits } from '../cluster/limits.ts';
import type { Note } from '../cluster/note.ts';
import { createSockets } from '../dns/sockets.ts';
import { KUBELET_DNS, NODE_FILE, READER_FILES } from '../dns/well-known.ts';
import type { ManifestProblem } from '../kubectl/check-manifest.ts';
import { Kubeconfig } from '../kubectl/kubeconfig.ts';
import type { Connection } from '../network/connection.ts';
import { Network } from '../network/network.ts';
import type { PolicyEffect } from '../network/policy/enforcer.ts';
import { sourcesOf, type DeclaredImage } from '../node/images/declared.ts';
import { Kubelets } from '../node/kubelets.ts';
import type { Completion } from '../process/bash/complete.ts';
import { beginScript } from '../process/bash/interactive.ts';
import { Console } from '../process/console.ts';
import { FileSystem, type LentFiles } from '../process/files/file-system.ts';
import { Files } from '../process/files/files.ts';
import { Kernel } from '../process/kernel.ts';
import { arrived } from '../process/load-error.ts';
import { createMachine, type Machine } from '../process/machine.ts';
import type { Process } from '../process/process.ts';
import type { OutputChunk, Pause, TerminalInput } from '../process/terminal.ts';
import type { AddOn, AddOnName, AddOnStates, Contribution } from './add-ons/add-on.ts';
import { ClusterClock } from './cluster-clock.ts';
import { addHiddenDns } from './hidden-dns.ts';
import { missingProgram } from './missing-program.ts';
import { programsFor } from './programs.ts';

export type { Completion, ManifestProblem };

export interface CommandResult {
  stdout: string;
  stderr: string;
  /** Both streams, in the order in which they were written. */
  output: readonly OutputChunk[];
  /** It means nothing while there is a `pause`. */
  exit: number;
  /** All that the cluster decided meanwhile. */
  decisions: Decision[];
  /** The connections that programs made meanwhile. */
  connections: Connection[];
  /** Set when NetworkPolicies had a say in a connection or a DNS query meanwhile. */
  policyEffect?: PolicyEffect;
  /** What the simulator assumed or left out. No pipe or redirection touches these. */
  notes: Note[];
  /** Why the command has not finished. */
  pause?: Pause;
}

export interface ShellOptions {
  files?: Readonly<Record<string, string>>;
  /** Read-only files beneath those of the home folder. */
  lentFiles?: LentFiles;
  addOns?: readonly AddOn[];
  images?: readonly DeclaredImage[] | undefined;
  seed?: string;
  limits?: Partial<Limits>;
  /** One by default. */
  nodes?: NodeChoice | undefined;
}

const USER = 'reader';
const HOSTNAME = 'matchbook';
/** Low numbers would look like those of a container. */
const FIRST_PID = 1000;
const FREE = (_steps: number): void => undefined;

/** One world: a simulated cluster, and the reader's machine with its files and its terminal. */
export class Shell {
  readonly cluster: Cluster;
  readonly network: Network;
  readonly kubelets: Kubelets;
  readonly kubeconfig = new Kubeconfig();
  readonly #home: Files;
  readonly #clock: ClusterClock;
  readonly #kernel: Kernel;
  readonly #console: Console;
  readonly #states: Partial<AddOnStates> = {};
  #line = '';
  /** Only a command line pays for what the cluster does. */
  #charge = FREE;

  constructor({
    files = {},
    lentFiles,
    addOns = [],
    images = [],
    ...clusterOptions
  }: ShellOptions = {}) {
    const cluster = (this.cluster = new Cluster({ ...clusterOptions, startsAlone: true }));
    const network = (this.network = cluster.start((world) => new Network(world)));
    const base = new FileSystem({ home: '/', now: () => cluster.now, folders: [] });
    for (const [path, text] of READER_FILES) base.write(path, text);
    const system = new FileSystem({
      base,
      home: `/home/${USER}`,
      now: () => cluster.now,
      lent: lentFiles,
      onMissing: (path) => path.includes('/.kube') && cluster.notes.add('kubeconfig-not-a-file'),
    });
    this.#home = new Files(system);
    const clock = (this.#clock = new ClusterClock(cluster, (steps) => this.#charge(steps)));
    const kernel = (this.#kernel = new Kernel(clock));
    const resolvConf = (): string => this.#home.read(NODE_FILE) ?? KUBELET_DNS.nodeResolvConf;
    const kubelets = (this.kubelets = cluster.start(
      (world) => new Kubelets({ world, kernel, network, resolvConf }),
    ));
    if (!addOns.some(({ name }) => name === 'dns')) addHiddenDns({ cluster, network, kubelets });
    const contributions = addOns.map((addOn) => this.#install(addOn));
    for (const source of sourcesOf(images)) kubelets.images.add(source);
    this.#joinOtherNodes();

    const machine: Machine = createMachine(
      {
        hostname: HOSTNAME,
        user: USER,
        programs: programsFor(
          { cluster, network, kubelets, kubeconfig: this.kubeconfig },
          clock,
          contributions,
        ),
        sockets: createSockets(network, network.node, 'glibc'),
        missing: (name) => missingProgram(name, machine.programs.keys()),
        note: (reason, facts) => cluster.notes.add(reason, facts),
      },
      FIRST_PID,
    );
    this.#console = new Console(kernel, machine, this.#home, () => clock.catchUp());
    this.#charge = (steps) => this.process.budget.spendInWaiting(steps);
    for (const [name, text] of Object.entries(files)) this.writeFile(name, text);
  }

  /** By their paths from the home folder, or their whole paths if they lie elsewhere. */
  get files(): ReadonlyMap<string, string> {
    return this.#home.system.written;
  }

  /** The reader's shell. */
  get process(): Process {
    return this.#console.bash.process;
  }

  /** The working folder, such as `~/k8s`. */
  get folder(): string {
    return this.process.files.shortFolder;
  }

  get pause(): Pause | undefined {
    return this.#console.pause;
  }

  /** Whether the last line would have ended a real shell, by `exit` or under `set -e`. */
  get hasExited(): boolean {
    return this.#console.ending === 'exit';
  }

  /** Whether Ctrl+C cut the last line short. */
  get wasInterrupted(): boolean {
    return this.#console.ending === 'interrupt';
  }

  stateOf<Name extends AddOnName>(name: Name): AddOnStates[Name] {
    const state = this.#states[name];
    if (!state) throw new Error(`This needs the add-on "${name}", which the lab does not use.`);
    return state;
  }

  /** The lines that follow are a script's: errors name its lines, and a syntax error ends it. */
  beginScript(name: string, args: readonly string[] = []): void {
    beginScript(this.#console.bash, name, args);
  }

  /** @throws {ProgramError} Past the limits on files, or where a folder is in the way. */
  writeFile(name: string, text: string): void {
    this.#home.write(name, text);
  }

  /**
   * Runs a line, after ending any that is paused. A line with a syntax error runs nothing.
   * It rejects only when a program fails to load, and the world must not be used after that.
   * @param isAttended Someone is at the terminal, so the command may pause for them.
   * @param firstLine Where the command stands in its script.
   */
  async run(line: string, { isAttended = false, firstLine = 1 } = {}): Promise<CommandResult> {
    this.#line = line;
    return this.#resultOf(() => this.#console.run(line, isAttended, firstLine));
  }

  /** Lets a paused command go on. The result holds what has happened since the last one. */
  send(input: TerminalInput): Promise<CommandResult> {
    return this.#resultOf(() => this.#console.send(input));
  }

  /** Runs the EXIT trap, as a real shell does at its end. */
  close(): Promise<CommandResult> {
    this.#line = '';
    return this.#resultOf(() => this.#console.close());
  }

  /** Kills the reader's shell and all its jobs. Files, plain variables and the cluster stay. */
  killAll(): Promise<CommandResult> {
    this.#line = '';
    return this.#resultOf(() => this.#console.killAll());
  }

  /** Lets time pass with no command, and then lets the cluster settle. */
  async pass(milliseconds = 0): Promise<void> {
    for (const fetching of this.#passing(milliseconds)) await fetching;
  }

  /** The same for a host that cannot wait, so the containers' programs must have been fetched. */
  passLoaded(milliseconds = 0): void {
    if (this.#passing(milliseconds).next().done) return;
    throw new Error('A container needs code that has not been fetched.');
  }

  async complete(lineUpToCursor: string): Promise<Completion> {
    const { complete } = await arrived(import('../process/bash/complete.ts'));
    return arrived(complete(lineUpToCursor, this.#console.bash));
  }

  /** What `kubectl apply` would say about this text, changing nothing. */
  async checkManifest(text: string, fileName: string): Promise<ManifestProblem[]> {
    const { checkManifest } = await arrived(import('../kubectl/check-manifest.ts'));
    return checkManifest(this, text, fileName);
  }

  *#passing(milliseconds: number): Generator<Promise<void>, void> {
    const charge = this.#charge;
    this.#renewWork();
    this.#charge = FREE;
    yield* this.#clock.pass(this.#kernel, milliseconds);
    this.#charge = charge;
  }

  #renewWork(): void {
    this.cluster.renewWork();
    this.kubelets.renewWork();
  }

  /** As in a real cluster, DNS is already running on the first node by then. */
  #joinOtherNodes(): void {
    if (this.cluster.machines.length === 1) return;
    this.cluster.joinOtherNodes();
    this.passLoaded();
    this.cluster.takeDecisions();
  }

  #install(addOn: AddOn): Contribution<unknown> {
    const { cluster, network, kubelets } = this;
    const contribution = addOn.install({ cluster, network, kubelets, files: this.#home });
    const { state, images = [], objects = [] } = contribution;
    Object.assign(this.#states, { [addOn.name]: state });
    for (const image of images) kubelets.images.add(image);
    for (const object of objects) cluster.create(object);
    if (objects.length > 0) this.passLoaded();
    cluster.takeDecisions();
    return contribution;
  }

  async #resultOf(act: () => Promise<void>): Promise<CommandResult> {
    const { cluster } = this;
    // Notes from setting up the world, or from a host's own requests, are not about this line.
    cluster.notes.take();
    this.#renewWork();
    await act();
    const { terminal, status: exit, pause } = this.#console;
    const output = terminal.takeOutput();
    const hasFailed = !pause && exit !== 0 && output.some(({ stream }) => stream === 'stderr');
    const hints = hasFailed
      ? (await arrived(import('./typing-hints.ts'))).typingHints(this.#line)
      : '';
    if (hints) output.push({ stream: 'stderr', text: hints });
    const textOf = (wanted: OutputChunk['stream']): string =>
      output.map(({ stream, text }) => (stream === wanted ? text : '')).join('');
    const policyEffect = this.network.policies.takeEffect();
    return {
      stdout: textOf('stdout'),
      stderr: textOf('stderr'),
      output,
      exit,
      decisions: cluster.takeDecisions(),
      connections: this.network.takeConnections(),
      notes: cluster.notes.take(),
      ...(policyEffect && { policyEffect }),
      ...(pause && { pause }),
    };
  }
}
