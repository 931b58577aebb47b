// The contract between the server and its plugins.

import type { Facts } from '../../cluster/decision.ts';
import type { Exchange, Query, QueryReason, ReplyReason } from '../exchange.ts';
import type { Question, Reply } from '../message.ts';
import type { Remark } from './corefile.ts';
import type { Host } from './host.ts';
import type { Metrics } from './metrics.ts';
import type { Cursor } from './syntax/cursor.ts';
import type { HostPort } from './syntax/values.ts';

/** A plugin gives up without a reply. The server writes one, which no plugin gets to see. */
export interface GivingUp {
  readonly givesUp: 'SERVFAIL' | 'REFUSED';
  readonly error?: string;
}

export type Result = Reply | GivingUp;

/** One plugin's turn with one query. */
export interface Turn {
  readonly query: Query;
  /** The address that the query came from. */
  readonly client: string;
  /** Says what the plugin did with the query. */
  readonly note: (reason: QueryReason, facts?: Facts) => void;
  readonly noteReply: (reason: ReplyReason, facts?: Facts) => void;
  /** Hands the query, or a changed one, to the rest of the chain. */
  readonly next: (query?: Query) => Result;
  /** Puts a question to this server, from the top. */
  readonly askSelf: (question: Question) => Exchange;
  readonly askOther: (server: string, port: number) => Exchange;
}

export type Handler = (turn: Turn) => Result;

export interface HttpEndpoint extends HostPort {
  readonly path: string;
  readonly body: () => string;
}

/** What outlasts a reload. */
export interface Runtime {
  readonly host: Host;
  readonly metrics: Metrics;
  readonly print: (line: string) => void;
  /** Stands in for a random number below the limit. */
  readonly draw: (limit: number) => number;
}

/** What the plugins ask of the process as a whole. */
export interface Duties {
  readonly endpoints: HttpEndpoint[];
  /** Queries that the server sends to itself once it listens. */
  readonly probes: { readonly question: Question; readonly port: number }[];
  /** Milliseconds between looks at the Corefile. */
  reloadInterval?: number;
  lameduck?: number;
}

/** What a plugin is set up with, for one zone of one server block. */
export interface Setup extends Runtime {
  /** Before the plugin's first token. */
  readonly cursor: Cursor;
  /** All the zones of the block. */
  readonly zones: readonly string[];
  readonly port: number;
  readonly duties: Duties;
  /** Pays for work that the length of the Corefile does not bound. */
  readonly spend: (steps: number) => void;
  readonly remark: (reason: Remark['reason'], facts?: Facts) => void;
  /** Refuses the file, once it is sure that CoreDNS would not, for what is at the cursor. */
  readonly notModelled: (word: string) => void;
}

/** Reads its options. A plugin that has nothing to do with queries returns no handler. */
export type Plugin = (setup: Setup) => Handler | undefined;

export function readFile({ host, spend }: Setup, path: string): string | undefined {
  const text = host.files.read(path);
  spend(text?.length ?? 0);
  return text;
}

export function isReply(result: Result): result is Reply {
  return !('givesUp' in result);
}

export function passOn(turn: Turn, reason: QueryReason, facts?: Facts): Result {
  turn.note(reason, facts);
  return turn.next();
}

/** The `server` label of a metric. */
export function serverLabel({ port }: Pick<Setup, 'port'>): string {
  return `dns://:${port}`;
}
