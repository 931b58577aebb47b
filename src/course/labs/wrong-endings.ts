// The commands of a lab that do not end as its script says.

import type { Exchange } from '../session/session.ts';
import type { LabCommand } from './lab.ts';

export interface WrongEnding {
  /** The command's place in the whole script. */
  readonly index: number;
  readonly cause: string;
}

/** How the shell, the API server, CoreDNS and Terraform each refuse what the simulator lacks. */
const NOT_MODELLED = /\bis not modelled\b|\bthe simulator does not model\b/;
const NEEDS_ADD_ON = /\bis not in this lab\b/;
/** Notes on things that a real cluster has, and for want of which a command can fail here. */
const LACKS: ReadonlySet<string> = new Set([
  'api-endpoints-missing',
  'contents-assumed',
  'file-unknown',
  'kind-not-modelled',
  'kubeconfig-not-a-file',
  'log-assumed',
  'no-internet',
  'no-metrics',
  'node-files-unknown',
  'port-unknown',
  'processes-assumed',
  'program-lacking',
]);
const ONLY_READS =
  /^(?:kubectl (?:get|describe|logs|explain|top|events|auth can-i)|cat|ls)\b[^;&|>\n]*$/;

/** A redirection may have hidden the message, which a note then has. */
function errorsOf({ stdout, stderr, notes }: Exchange): string {
  const hidden = notes.filter(({ reason }) => reason === 'refusal-hidden');
  const printed = stderr === '' && NOT_MODELLED.test(stdout) ? stdout : stderr;
  return [printed, ...hidden.map(({ facts }) => String(facts.message))].join('\n').trim();
}

function describeFailure(run: string, { exit, notes }: Exchange, errors: string): string {
  if (NOT_MODELLED.test(errors)) {
    return `"${run}" is not modelled by the simulator, though it may work on a real cluster. Use another command.`;
  }
  if (NEEDS_ADD_ON.test(errors)) {
    return `"${run}" needs an add-on. Add "uses: [dns]" or "uses: [terraform]" to the lab.`;
  }
  if (notes.some(({ reason }) => LACKS.has(reason))) {
    return `"${run}" failed for want of something that the simulator lacks, and may work on a real cluster. Use another command.`;
  }
  return `"${run}" failed with status ${exit}. If it is meant to fail, mark it "fails: true".`;
}

/** Leaves out the failures that an earlier one may have caused. */
export function wrongEndings(
  script: readonly LabCommand[],
  exchanges: readonly Exchange[],
): WrongEnding[] {
  const endings: WrongEnding[] = [];
  let isOffCourse = false;
  for (const [index, { run, fails }] of script.entries()) {
    const exchange = exchanges[index];
    if (!exchange || (exchange.exit !== 0) === fails) continue;
    const errors = fails ? '' : errorsOf(exchange);
    if (isOffCourse && !NOT_MODELLED.test(errors)) continue;

    const cause = fails
      ? `"${run}" is meant to fail, but succeeded.`
      : `${describeFailure(run, exchange, errors)}\n${errors}`.trimEnd();
    endings.push({ index, cause });
    isOffCourse ||= !fails && !ONLY_READS.test(run);
  }
  return endings;
}
