import type { Host } from '../network/host.ts';
import type { Network } from '../network/network.ts';
import type { FileSystem } from '../process/files/file-system.ts';
import type { Process } from '../process/process.ts';
import type { Sockets } from '../process/sockets.ts';
import { onFirstUse, type Task } from '../process/task.ts';
import { isIPv4 } from '../text/ip-syntax.ts';
import type { NameServer } from './name-server.ts';
import type { Client } from './resolver/client.ts';
import type { Libc } from './resolver/settings.ts';
import { CLUSTER_DNS } from './well-known.ts';

const loadResolver = onFirstUse(() => import('./resolver/client.ts'));

/** Few country codes, since a Service's name may end in a namespace such as `db`. */
const PUBLIC_NAME = /\.(?:com|org|net|io|edu|gov|ch|cn|de|jp|uk)\.?$/;

function isReaders({ terminal }: Process): boolean {
  return terminal !== undefined;
}

/** A probe or a hook is started by the kubelet, beside a container's process 1. */
function isShown(process: Process): boolean {
  return isReaders(process) || process.ancestry.at(-1)?.pid === 1;
}

/** The network, as the programs of one machine see it. */
class MachineSockets implements Sockets {
  readonly host: Host;
  readonly #network: Network;
  readonly #libc: Libc;
  readonly #firstPort: number;
  #known: { readonly files: FileSystem; readonly client: Client } | undefined;

  constructor(network: Network, host: Host, libc: Libc, firstPort: number) {
    this.#firstPort = firstPort;
    this.host = host;
    this.#network = network;
    this.#libc = libc;
  }

  get address(): string {
    return this.host.address;
  }

  get listeners(): Sockets['listeners'] {
    return this.host.listeners;
  }

  readonly connect: Sockets['connect'] = (target, client) =>
    this.#network.connect(
      this.host,
      target,
      target.protocol !== 'ICMP' && (!client || isShown(client)),
      client && isReaders(client),
    );

  readonly listen: Sockets['listen'] = (listener) =>
    listener.port < this.#firstPort ? 'port-reserved' : this.host.listen(listener);

  *lookUp(process: Process, name: string): ReturnType<Sockets['lookUp']> {
    if (isIPv4(name)) return { name, addresses: [name] };
    const client = yield* this.clientFor(process);
    const { denial, ...resolved } = yield* client.resolve(process, name);
    if (resolved.addresses.length === 0 && isShown(process))
      this.#network.recordFailedLookup(this.host, resolved, isReaders(process), denial);
    if (resolved.addresses.length === 0 && !resolved.isTemporaryFailure && PUBLIC_NAME.test(name))
      process.machine.note('no-internet', { name });
    return resolved;
  }

  *clientFor({ files: { system: files } }: Process): Task<Client> {
    if (this.#known?.files === files) return this.#known.client;
    const { Client } = yield* loadResolver();
    const standIn: NameServer | undefined =
      this.#network.standInFor(CLUSTER_DNS)?.listeners[0]?.server;
    if (standIn?.load) yield* standIn.load();
    this.#known = { files, client: new Client(this.#network, this.host, this.#libc, files) };
    return this.#known.client;
  }
}

/** @param firstPort The lowest on which the machine may listen. */
export function createSockets(network: Network, host: Host, libc: Libc, firstPort = 0): Sockets {
  return new MachineSockets(network, host, libc, firstPort);
}

function socketsOf({ machine: { sockets } }: Process): MachineSockets {
  if (sockets instanceof MachineSockets) return sockets;
  throw new Error('This machine is not on the network of a cluster.');
}

/** The resolver of the machine that a process runs on. */
export function clientOf(process: Process): Task<Client> {
  return socketsOf(process).clientFor(process);
}

export function hostOf(process: Process): Host {
  return socketsOf(process).host;
}
