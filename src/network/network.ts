import { refOf } from '../cluster/decision.ts';
import type { Pod } from '../cluster/objects.ts';
import type { World } from '../cluster/runtime/world.ts';
import type { HttpResponse } from '../process/http/message.ts';
import type { Attempt, Listener, Peer, Resolved, Target } from '../process/sockets.ts';
import { ConnectionLog } from './connection-log.ts';
import type { Connection, Hop } from './connection.ts';
import { Host } from './host.ts';
import { CONNECTION_LIMITS } from './limits.ts';
import { explainName } from './name-hop.ts';
import { Enforcer } from './policy/enforcer.ts';
import { ServiceProxy, type Packet } from './proxy.ts';
import { Router, type Arrival, type StandIn } from './router.ts';
import { Trail } from './trail.ts';

function listenerAt(arrival: Arrival, protocol: string, trail?: Trail): Listener | undefined {
  const { host, address, port } = arrival;
  const listener = host.listenerFor(address, port, protocol);
  if (!trail) return listener;

  const inward = listener ? undefined : host.listenerOnLoopback(port, protocol);
  if (listener?.program) trail.add('process-listens', { program: listener.program, port });
  else if (listener) trail.add('process-assumed', { port });
  else if (inward) trail.add('process-on-loopback', { program: inward.program, port });
  else trail.add('process-absent', { port });
  return listener;
}

/** Decides where each connection goes. */
export class Network {
  readonly policies: Enforcer;
  readonly #world: World;
  readonly #proxy: ServiceProxy;
  readonly #router: Router;
  readonly #log = new ConnectionLog();

  constructor(world: World) {
    this.policies = new Enforcer(world);
    this.#world = world;
    this.#proxy = new ServiceProxy(world);
    this.#router = new Router(this.#proxy, world.machines);
  }

  /** That of `node-1`, where the reader's shell is. */
  get node(): Host {
    return this.hostOfNode(this.#world.machines[0].name);
  }

  hostOfNode(name: string): Host {
    const host = this.#router.nodes.get(name);
    if (!host) throw new Error(`No machine is called ${name}.`);
    return host;
  }

  /** Gives a Pod a network namespace of its own. */
  addHost(pod: Pod, address: string, node = this.node): Host {
    const host = new Host(address, node, refOf(pod));
    this.#router.add(host, pod);
    return host;
  }

  removeHost(host: Host): void {
    this.#router.remove(host);
  }

  standInFor(address: string): Host | undefined {
    return this.#router.standIns.get(address)?.host;
  }

  setStandIn(address: string, standIn: StandIn | undefined): void {
    if (standIn) this.#router.standIns.set(address, standIn);
    else this.#router.standIns.delete(address);
  }

  /**
   * @param isShown The reader is not shown the kubelet's probes.
   * @param isByReader One of the reader's commands made it, on the node or in a container.
   */
  connect(origin: Host, target: Target, isShown = true, isByReader = !origin.pod): Attempt {
    const { address, port, protocol = 'TCP', resolved, isRetry, isUnseen } = target;
    if (isUnseen) return this.#attempt(origin, { address, port, protocol, isUnseen });
    const trail = isShown ? new Trail() : undefined;
    if (trail && resolved) {
      explainName({ store: this.#world.store, table: this.#proxy.table }, resolved, address, trail);
    }

    const attempt = this.#attempt(origin, { address, port, protocol }, trail);
    if (!trail) return attempt;

    const { outcome } = attempt;
    const record = this.#record(origin, trail, {
      host: resolved?.name ?? address,
      port,
      outcome,
      isByReader,
      ...(isRetry && { isRetry }),
    });
    const answered = ({ status, body }: HttpResponse): void => {
      if (record.answer) (record.laterStatuses ??= []).push(status);
      else record.answer = { status, text: body.slice(0, CONNECTION_LIMITS.answerLength) };
    };
    return outcome === 'connected' ? { ...attempt, answered } : attempt;
  }

  /**
   * For a DNS query, which the reader is not shown. Behind a Service it always reaches the first
   * endpoint, so that one cache is seen. An endpoint reaches itself, as sooner or later it would.
   */
  connectSteadily(origin: Host, packet: Packet, trail?: Trail): Attempt {
    return this.#attempt(origin, { ...packet, isSteady: true }, trail);
  }

  /**
   * For a grader: one connection for each endpoint that could be picked, so that luck plays no part.
   * They are not recorded, and change nothing for any other connection.
   */
  connectUnseen(origin: Host, { address, port }: Peer): { attempt: Attempt; trail: Trail }[] {
    const connections = [];
    for (let [turn, count] = [0, 1]; turn < count; turn++) {
      const trail = new Trail();
      const packet = { address, port, protocol: 'TCP', isUnseen: true, turn };
      connections.push({ attempt: this.#attempt(origin, packet, trail), trail });
      const choice = trail.hops.find(({ reason }) => reason.startsWith('endpoint-'));
      count = Number(choice?.facts.count ?? 1);
    }
    return connections;
  }

  /** Whether the policies let a packet leave for an address outside the cluster. */
  letsOut(origin: Host, packet: Packet, trail?: Trail): boolean {
    return this.policies.allows(origin, packet, packet.protocol, trail);
  }

  /**
   * A lookup that found no address is a connection that ended at its first hop.
   * @param denial The hop at which a policy dropped its query.
   */
  recordFailedLookup(
    origin: Host,
    { name, isTemporaryFailure }: Resolved,
    isByReader: boolean,
    denial?: Hop,
  ): void {
    const trail = new Trail();
    trail.add(isTemporaryFailure ? 'name-unanswered' : 'name-unknown', { name });
    if (isTemporaryFailure && denial) trail.add('lookup-denied', denial.facts);
    this.#record(origin, trail, { host: name, outcome: 'no-name', isByReader });
  }

  /** The connections made since the last call. */
  takeConnections(): Connection[] {
    return this.#log.take();
  }

  #attempt(origin: Host, packet: Packet, trail?: Trail): Attempt {
    const arrival = this.#router.route(origin, packet, trail);
    if (arrival === 'not-modelled' && !this.letsOut(origin, packet, trail))
      return { outcome: 'dropped' };
    if (typeof arrival === 'string') return { outcome: arrival };
    if (trail) trail.pod = arrival.host.pod ?? trail.pod;
    if (!this.policies.allows(origin, arrival, packet.protocol, trail))
      return { outcome: 'dropped' };
    const listener = listenerAt(arrival, packet.protocol, trail);
    if (!listener && trail && arrival.host.unknownPrograms > 0) {
      const { namespace, name = '' } = arrival.host.pod ?? {};
      const pod = this.#world.store.get('Pod', namespace, name);
      this.#world.notes.add('port-unknown', { port: arrival.port }, pod);
    }
    if (!listener) return { outcome: 'refused' };
    return {
      outcome: 'connected',
      listener,
      client: { address: arrival.source, port: packet.isUnseen ? 0 : origin.nextClientPort() },
      server: { address: arrival.address, port: arrival.port },
      answered() {},
    };
  }

  #record(
    { pod: from }: Host,
    { hops, service, pod }: Trail,
    summary: Pick<Connection, 'host' | 'port' | 'outcome' | 'isByReader' | 'isRetry'>,
  ): Connection {
    const connection = { from, ...summary, service, pod, hops, at: this.#world.clock.now };
    this.#log.add(connection);
    return connection;
  }
}
