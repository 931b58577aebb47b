import { goQuote } from '../../text/go-quote.ts';
import type { Context } from '../command.ts';
import { KubectlError } from '../errors.ts';

export function numberOrName(port: string): number | string {
  return /^[+-]?\d+$/.test(port) ? Number(port) : port;
}

export function portOf({ flags }: Context): number | undefined {
  const written = flags.text('port');
  const port = written === undefined ? undefined : numberOrName(written);
  if (typeof port !== 'string') return port;
  throw new KubectlError(`strconv.Atoi: parsing ${goQuote(port)}: invalid syntax`);
}
