// `terraform plan`, `apply` and `destroy`.
import { apply as applyPlan } from '../../../terraform/apply.ts';
import { hasConfiguration } from '../../../terraform/config/folder.ts';
import { NO_VALUE } from '../../../terraform/config/inputs.ts';
import { plan as makePlan } from '../../../terraform/plan.ts';
import { NOT_SAVED } from '../../../terraform/render/plan.ts';
import type { Plan, PlanOptions } from '../../../terraform/results.ts';
import { addressText } from '../../../terraform/state/address.ts';
import { parseAddress } from '../../../terraform/state/edit.ts';
import { quote } from '../../../terraform/values/text.ts';
import type { Task } from '../../../process/task.ts';
import { notModelled } from '../../../process/errors.ts';
import { UsageError, type Flags } from './flags.ts';
import { outputsText } from './output.ts';
import type { Command, Run } from './run.ts';

const VALUED = ['var', 'var-file', 'replace'];
/** A shell has one user, so locking makes no difference. */
const SWITCHES = ['input', 'lock'];
const OTHERS = [
  'target',
  'refresh',
  'refresh-only',
  'json',
  'state',
  'state-out',
  'backup',
  'parallelism',
  'lock-timeout',
  'compact-warnings',
  'invoke',
];

const QUESTIONS = {
  apply: `Do you want to perform these actions?
  Terraform will perform the actions described above.
  Only 'yes' will be accepted to approve.`,
  destroy: `Do you really want to destroy all resources?
  Terraform will destroy all your managed infrastructure, as shown above.
  There is no undo. Only 'yes' will be accepted to confirm.`,
};

function replaced(text: string): string {
  const address = parseAddress(text);
  if (!('title' in address)) return addressText(address);
  throw new UsageError({
    title: `Invalid force-replace address ${quote(text)}`,
    detail: address.detail,
  });
}

function optionsFrom({ values }: Flags, destroy: boolean): PlanOptions {
  const replace = values.filter(([name]) => name === 'replace').map(([, text]) => replaced(text));
  if (destroy && replace.length > 0) throw notModelled('-replace in a destroy', 'Leave it out.');
  const variables = values
    .filter(([name]) => name !== 'replace')
    .map(([name, value]) => (name === 'var' ? { assignment: value } : { file: value }));
  return { destroy, replace, variables };
}

/** Prints the plan. Gives nothing if there is none. */
function showPlan(run: Run, flags: Flags, options: PlanOptions): Plan | undefined {
  const files = run.files(
    options.variables?.flatMap((option) => ('file' in option ? option.file : [])),
  );
  const state = run.loadState();
  const plan = state && makePlan(files, state, { ...options, environment: run.environment });
  if (!plan) return undefined;
  run.out(plan.body);
  if (plan.namesProviders) run.notes.add('providers-not-read');
  if (plan.providerTypes.length > 0)
    run.notes.add('planned-by-address', { types: plan.providerTypes });
  if (plan.ok) return plan;
  run.show(plan.diagnostics);
  if (
    flags.switches.get('input') !== false &&
    plan.diagnostics.every(({ kind, title }) => kind === 'warning' || title === NO_VALUE)
  ) {
    run.notes.add('value-not-asked');
  }
  return undefined;
}

function* isApproved(run: Run, verb: 'apply' | 'destroy'): Task<boolean> {
  const { process } = run;
  const input = process.stream(0);
  if (input === process.terminal?.keyboard && !input.isTerminal) {
    process.err(
      '\nmatchbook: Terraform would now ask you to type "yes". Nobody can type here, so nothing was changed.\nTo go ahead, run the command again with -auto-approve.\n',
    );
    return false;
  }
  run.out(`\n${QUESTIONS[verb]}\n\n  Enter a value: `);
  const answer = yield* process.input.line();
  run.out('\n');
  if (answer?.trimEnd() === 'yes') return true;
  run.out(`${verb === 'apply' ? 'Apply' : 'Destroy'} cancelled.\n`);
  return false;
}

function* carryOut(run: Run, flags: Flags, verb: 'apply' | 'destroy'): Task<number> {
  if (flags.operands.length > 0)
    throw notModelled('applying a saved plan', 'Run it with flags only.');
  const destroy = verb === 'destroy' || flags.switches.get('destroy') === true;
  if (!destroy && !hasConfiguration(run.files())) {
    const detail =
      "Apply requires configuration to be present. Applying without a configuration would mark everything for destruction, which is normally not what is desired. If you would like to destroy everything, run 'terraform destroy' instead.";
    return run.report({ title: 'No configuration files', detail });
  }
  const plan = showPlan(run, flags, { ...optionsFrom(flags, destroy), forApply: true });
  if (!plan) return 1;
  const mustAsk = plan.hasChanges && !flags.switches.get('auto-approve');
  if (mustAsk) run.show(plan.diagnostics);
  if (mustAsk && !(yield* isApproved(run, destroy ? 'destroy' : 'apply'))) return 1;

  const { ok, state, totals, destroyed, progress, diagnostics } = applyPlan(plan);
  run.saveState(state, destroyed);
  run.out(progress);
  run.show([...(mustAsk ? [] : plan.diagnostics), ...diagnostics]);
  if (!ok) return 1;
  if (verb === 'destroy') run.out(`\nDestroy complete! Resources: ${totals.destroy} destroyed.\n`);
  else
    run.out(
      `\nApply complete! Resources: ${totals.add} added, ${totals.change} changed, ${totals.destroy} destroyed.\n`,
    );
  if (state.outputs.size > 0) run.out(`\nOutputs:\n\n${outputsText(state)}`);
  return 0;
}

/** The status of `plan -detailed-exitcode` when there is something to do. */
const HAS_CHANGES = 2;

export const plan: Command = {
  operands: '',
  summary: 'Show what an apply would do.',
  flags: {
    switches: [...SWITCHES, 'destroy', 'detailed-exitcode'],
    valued: VALUED,
    others: [...OTHERS, 'out', 'generate-config-out'],
  },
  run(run, flags) {
    if (flags.operands.length > 0) {
      const detail = 'To specify a working directory for the plan, use the global -chdir flag.';
      throw new UsageError({ title: 'Too many command line arguments', detail });
    }
    const result = showPlan(run, flags, optionsFrom(flags, flags.switches.get('destroy') === true));
    if (!result) return 1;
    run.show(result.diagnostics);
    if (!result.hasChanges) return 0;
    run.out(NOT_SAVED);
    return flags.switches.get('detailed-exitcode') ? HAS_CHANGES : 0;
  },
};

export const apply: Command = {
  operands: '',
  summary: 'Plan, and make the state match.',
  flags: { switches: [...SWITCHES, 'auto-approve', 'destroy'], valued: VALUED, others: OTHERS },
  run: (run, flags) => carryOut(run, flags, 'apply'),
};

export const destroy: Command = {
  operands: '',
  summary: 'Destroy all that the state has.',
  flags: { switches: [...SWITCHES, 'auto-approve'], valued: VALUED, others: OTHERS },
  run: (run, flags) => carryOut(run, flags, 'destroy'),
};
