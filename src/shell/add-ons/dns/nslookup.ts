// The nslookup of BIND 9.18.

import { parseAddress } from '../../../dns/addresses.ts';
import type { Client } from '../../../dns/client.ts';
import {
  isAddressRecord,
  isRecordType,
  type DnsRecord,
  type RecordType,
  type Reply,
} from '../../../dns/message.ts';
import { withoutFinalDot } from '../../../dns/names.ts';
import { joinLines } from '../../../process/programs/inputs.ts';
import type { Program } from '../../../process/program.ts';
import { notModelled } from '../../../process/errors.ts';
import {
  ask,
  askEach,
  legalName,
  OTHER_TYPES,
  pointerName,
  searchNames,
  serversFor,
  type Answered,
  type Plan,
} from './bind-client.ts';

interface Request {
  readonly name: string;
  readonly server: string | undefined;
  /** With none, A and then AAAA. */
  readonly type: RecordType | undefined;
}

type Print = (...lines: string[]) => void;

const USAGE = 'nslookup [-type=TYPE] NAME [SERVER]';
const ADVICE = `Use ${USAGE}.`;
const PORT = 53;
const TRIES = 3;
const LABELS = new Map(
  Object.entries({
    CNAME: 'canonical name',
    NS: 'nameserver',
    PTR: 'name',
    SRV: 'service',
    TXT: 'text',
  }),
);
const SOA_FIELDS = ['origin', 'mail addr', 'serial', 'refresh', 'retry', 'expire', 'minimum'];

function readRequest(args: readonly string[], print: Print): Request {
  let type: RecordType | undefined;
  for (const option of args.filter((word) => word.startsWith('-'))) {
    const written = /^-(?:type|ty|querytype|query|qu|q)=(.*)$/i.exec(option)?.[1];
    const wanted = written?.toUpperCase();
    if (wanted === undefined || OTHER_TYPES.test(wanted))
      throw notModelled(`nslookup ${option}`, ADVICE);
    if (isRecordType(wanted)) type = wanted;
    else print(`unknown query type: ${written ?? ''}`);
  }
  const [name, server, ...more] = args.filter((word) => !word.startsWith('-'));
  if (name === undefined || more.length > 0)
    throw notModelled('nslookup without exactly one name', ADVICE);
  return { name, server, type };
}

function linesFor(record: DnsRecord): string[] {
  const name = record.name === '.' ? '.' : withoutFinalDot(record.name);
  if (isAddressRecord(record)) return [`Name:\t${name}`, `Address: ${record.data}`];
  if (record.type !== 'SOA') return [`${name}\t${LABELS.get(record.type) ?? ''} = ${record.data}`];
  const values = record.data.split(' ').map(withoutFinalDot);
  return [name, ...SOA_FIELDS.map((field, index) => `\t${field} = ${values[index] ?? ''}`)];
}

/** No server here offers recursion, and nslookup says so unless it was told which server to ask. */
function doubt({ rcode }: Reply, server: string): string {
  return `Got ${rcode === 'SERVFAIL' ? 'SERVFAIL reply' : 'recursion not available'} from ${server}`;
}

/** Returns whether the name exists. */
function printReply({ question, reply }: Answered, print: Print): boolean {
  if (reply.rcode === 'NOERROR') print(...reply.answer.flatMap(linesFor));
  else print(`** server can't find ${withoutFinalDot(question.name)}: ${reply.rcode}`);
  return reply.rcode === 'NOERROR';
}

function lookUp(client: Client, request: Request, print: Print): boolean {
  const isAddress = parseAddress(request.name) !== undefined;
  const names = isAddress
    ? [pointerName(request.name)]
    : searchNames(client, legalName('nslookup', request.name));
  const type = isAddress ? 'PTR' : (request.type ?? 'A');
  const plan: Plan = {
    servers: serversFor('nslookup', client, request.server),
    port: PORT,
    tries: TRIES,
    warn: (text) => print(`;; ${text}`),
    doubt: request.server === undefined ? doubt : undefined,
  };
  const first = askEach(client, names, { type, transport: 'udp' }, plan);
  if (!first) {
    print(';; no servers could be reached');
    return false;
  }
  if (!isAddress)
    print(`Server:\t\t${request.server ?? first.server}`, `Address:\t${first.server}#${PORT}`, '');
  if (!printReply(first, print)) return false;

  // The query for AAAA goes to the end of any chain of CNAMEs.
  const name =
    first.reply.answer.findLast((record) => record.type === 'CNAME')?.data ?? first.question.name;
  const second =
    type === 'A' && !request.type
      ? ask(client, { name, type: 'AAAA', transport: 'udp' }, plan)
      : undefined;
  if (second && !printReply(second, print)) return false;
  if (first.reply.answer.length === 0 && !second?.reply.answer.length) {
    print(`*** Can't find ${withoutFinalDot(name)}: No answer`);
  }
  return true;
}

export function nslookup(client: Client): Program {
  return {
    usage: USAGE,
    run({ args, out }) {
      const print: Print = (...lines) => out(joinLines(lines));
      const isFound = lookUp(client, readRequest(args, print), print);
      print('');
      return isFound ? 0 : 1;
    },
  };
}
