// Just enough of curl to read CoreDNS's health, readiness and metrics.

import type { Client } from '../../../dns/client.ts';
import { parseOptions } from '../../../process/programs/options.ts';
import type { Program } from '../../../process/program.ts';
import { notModelled, ProgramError } from '../../../process/errors.ts';
import { checkNameCount } from './name-count.ts';

const OPTIONS = {
  letters: 'sSf',
  names: { silent: 's', 'show-error': 'S', fail: 'f' },
  others: 'aAbBcCdDeEFgGhHiIjJkKlLmMnNoOpPqQrRtTuUvVwxXyYzZ012346#',
  usageExit: 2,
};
const URL_PARTS = /^(?:http:\/\/)?([^\s:/?#]+)(?::(\d+))?(\/[^?#]*)?(?:[?#].*)?$/;
const ADVICE = 'curl reaches only the health, ready and metrics ports of CoreDNS.';

type Outcome = { readonly body: string } | { readonly exit: number; readonly cause: string };

function fetchUrl(client: Client, url: string, failsOnStatus: boolean): Outcome {
  const [, host, port = '80', path = '/'] = URL_PARTS.exec(url) ?? [];
  if (host === undefined) throw notModelled(`curl ${url}`, ADVICE);
  const [address] = client.lookUp(host).addresses;
  if (address === undefined) return { exit: 6, cause: `Could not resolve host: ${host}` };

  const result = client.get(address, Number(port), path);
  if ('body' in result) {
    const isFailure = failsOnStatus && result.status !== 200;
    return isFailure
      ? { exit: 22, cause: `The requested URL returned error: ${result.status}` }
      : result;
  }
  if (result.failure === 'not-modelled')
    throw notModelled(`the server at ${address}:${port}`, ADVICE);
  return {
    exit: 7,
    cause: `Failed to connect to ${host} port ${port} after 0 ms: Couldn't connect to server`,
  };
}

export function curl(client: Client): Program {
  return {
    usage: "curl [-sSf] URL (CoreDNS's :8080/health, :8181/ready and :9153/metrics)",
    run({ args, out, err }) {
      const { given, operands } = parseOptions('curl', args, OPTIONS);
      if (operands.length === 0) throw new ProgramError('curl: no URL specified!', 2);
      checkNameCount('curl', operands.length);
      let exit = 0;
      for (const url of operands) {
        const outcome = fetchUrl(client, url, given.has('f'));
        exit = 'exit' in outcome ? outcome.exit : 0;
        if ('body' in outcome) out(outcome.body);
        else if (!given.has('s') || given.has('S')) err(`curl: (${exit}) ${outcome.cause}\n`);
      }
      return exit;
    },
  };
}
