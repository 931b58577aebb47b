import type { Counts, Fault, Result, Settings } from './run.ts';

/** With fewer inputs of either outcome, a run says little about that side of the parser. */
const LEAST_SHARE = 0.1;
const SHOWN_LENGTH = 2000;

/** As a JSON string, with what cannot be seen escaped. */
function shown(input: string): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const start = JSON.stringify(input.slice(0, SHOWN_LENGTH)).replace(/[^ -~]/g, escape);
  return input.length > SHOWN_LENGTH ? `${start}… (${input.length} characters in all)` : start;
}

function describeFault(name: string, seed: number, { cause, input, path }: Fault): string {
  return [
    `${name} fails with seed ${seed}.`,
    `Input: ${shown(input)}`,
    `Replay: npm run fuzz -- ${name} --seed ${seed} --path ${path}`,
    cause.slice(0, SHOWN_LENGTH),
  ].join('\n');
}

function describeImbalance(name: string, { accepted, refused }: Counts): string | undefined {
  const total = accepted + refused;
  if (Math.min(accepted, refused) >= LEAST_SHARE * total) return undefined;
  return `${name} accepted ${accepted} of ${total} inputs. Give it more of the other sort.`;
}

/** Why a run fails, if it does. */
export function complaintAbout(
  name: string,
  { seed, path }: Settings,
  result: Result,
): string | undefined {
  if ('fault' in result) return describeFault(name, seed, result.fault);
  return path === undefined ? describeImbalance(name, result.counts) : undefined;
}
