// Probes and hooks that the kubelet sends from the node.

import { KUBERNETES_VERSION } from '../../cluster/bootstrap.ts';
import type { Handler } from '../../cluster/objects.ts';
import { SECOND } from '../../cluster/time.ts';
import type { Budget } from '../../process/budget.ts';
import { hangUp, requestOver, type HttpFailure } from '../../process/http/client.ts';
import {
  headerOf,
  type Headers,
  type HttpRequest,
  type HttpResponse,
} from '../../process/http/message.ts';
import type { Connected, NotConnected, Peer } from '../../process/sockets.ts';
import { goQuote } from '../../text/go-quote.ts';
import { isIPv4 } from '../../text/ip-syntax.ts';
import { Refusal } from '../container-machine.ts';
import type { ContainerRun } from '../container-run.ts';
import type { PodContext } from '../context.ts';
import { failure, SUCCESS, type Action, type Result } from './result.ts';

const USER_AGENT = `kube-probe/${/\d+\.\d+/.exec(KUBERNETES_VERSION)?.[0] ?? ''}`;
const TIMED_OUT = 'context deadline exceeded (Client.Timeout exceeded while awaiting headers)';
const HTTP_FAILURES: Record<HttpFailure, string> = {
  timeout: TIMED_OUT,
  closed: 'EOF',
  malformed: 'net/http: HTTP/1.x transport connection broken: malformed HTTP response',
};
const DIAL_FAILURES: Record<NotConnected['outcome'], string> = {
  refused: 'connect: connection refused',
  'no-route': 'connect: no route to host',
  dropped: 'i/o timeout',
  'not-modelled': 'i/o timeout',
};

interface Setting {
  readonly context: PodContext;
  readonly run: ContainerRun;
  readonly budget: Budget;
  /** In milliseconds. */
  readonly timeout: number;
  /** A hook succeeds whatever the status of the response. */
  readonly heedsStatus: boolean;
}

function requestFor(
  { path = '/', httpHeaders = [] }: NonNullable<Handler['httpGet']>,
  host: string,
): HttpRequest {
  const given: Headers = httpHeaders.map(({ name, value }) => [name, value]);
  const usual: Headers = [
    ['Host', host],
    ['User-Agent', USER_AGENT],
    ['Accept', '*/*'],
    ['Connection', 'close'],
  ];
  const headers = [
    ...usual.filter(([name]) => headerOf({ headers: given }, name) === undefined),
    ...given,
  ];
  const target = path.startsWith('/') ? path : `/${path}`;
  return { method: 'GET', target, version: 'HTTP/1.1', headers, body: '', isProbe: true };
}

/** Returns what to do with each connection. */
function httpExchange(
  { context, run, budget, timeout, heedsStatus }: Setting,
  request: HttpRequest,
  prefix: string,
): (connection: Connected, report: (result: Result) => void) => void {
  const judge = (response: HttpResponse | HttpFailure): Result => {
    if (typeof response === 'string') return failure(prefix + HTTP_FAILURES[response]);
    const isGood = !heedsStatus || (response.status >= 200 && response.status < 400);
    return isGood ? SUCCESS : failure(`HTTP probe failed with statuscode: ${response.status}`);
  };
  return (connection, report) => {
    const answer = connection.listener.server.answer?.(request, connection);
    if (typeof answer === 'object') {
      report(judge(answer));
      return;
    }
    // Only an answer that takes time needs a process. The server must not be asked twice.
    const server = answer ? { answer: () => answer } : connection.listener.server;
    const slow = { ...connection, listener: { ...connection.listener, server } };
    const deadline = context.node.world.clock.now + timeout;
    let result = SUCCESS;
    const task = run.startBeside(function* (process) {
      result = judge(yield* requestOver(process, slow, request, deadline));
      return 0;
    }, budget);
    task.changed.listeners.add(() => report(result));
  };
}

/** The kubelet would look such a name up on the node. */
function namedHost({ httpGet, tcpSocket }: Handler): string | undefined {
  const host = (httpGet ?? tcpSocket)?.host;
  return host && host !== 'localhost' && !isIPv4(host) ? `a probe of the host ${host}` : undefined;
}

/** What comes back when the program speaks plain HTTP, as every one that runs here does. */
function mismatch({ httpGet, grpc }: Handler, { address, port }: Peer): string | undefined {
  if (httpGet?.scheme === 'HTTPS') return 'http: server gave HTTP response to HTTPS client';
  const service = goQuote(`${address}:${port}`);
  return (
    grpc && `timeout: failed to connect service ${service} within 1s: context deadline exceeded`
  );
}

export function networkAction(handler: Handler, setting: Setting): Action {
  const { context, run, budget, timeout } = setting;
  const { network, world } = context.node;
  const { httpGet, tcpSocket, grpc } = handler;
  const written = (httpGet ?? tcpSocket ?? grpc)?.port ?? 0;
  const port =
    typeof written === 'number'
      ? written
      : run.spec.ports?.find(({ name }) => name === written)?.containerPort;
  if (port === undefined) {
    const output = `strconv.Atoi: parsing ${goQuote(String(written))}: invalid syntax`;
    return (report) => report({ verdict: 'unknown', output });
  }
  const unknown = namedHost(handler);
  if (unknown) budget.abort(new Refusal(`${unknown} is not modelled.`, 1));

  const host = (httpGet ?? tcpSocket)?.host ?? run.host.address;
  const target = { address: host === 'localhost' ? '127.0.0.1' : host, port };
  const request = httpGet && requestFor(httpGet, `${host}:${port}`);
  const url = request && `${httpGet.scheme.toLowerCase()}://${host}:${port}${request.target}`;
  const prefix = url ? `Get ${goQuote(url)}: ` : '';
  const exchange = request && httpExchange(setting, request, prefix);
  const wrongProtocol = mismatch(handler, target);

  return (report) => {
    const attempt = network.connect(run.host.node, target, false);
    if (attempt.outcome !== 'connected') {
      const dial = `${prefix}dial tcp ${target.address}:${port}: ${DIAL_FAILURES[attempt.outcome]}`;
      const result = failure(grpc ? (wrongProtocol ?? dial) : dial);
      if (attempt.outcome === 'refused') report(result);
      else world.loop.at(world.clock.now + Math.min(timeout, 30 * SECOND), () => report(result));
    } else if (attempt.listener.program === '') {
      report(SUCCESS);
    } else if (wrongProtocol) {
      report(failure(prefix + wrongProtocol));
    } else if (exchange) {
      exchange(attempt, report);
    } else {
      hangUp(attempt);
      report(SUCCESS);
    }
  };
}
