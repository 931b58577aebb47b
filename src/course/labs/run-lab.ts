import { AuthorError, choices } from '../files/author-error.ts';
import { lineOfField } from '../files/read-yaml.ts';
import { evidenceFor, type Evidence } from '../recordings/evidence.ts';
import { openSession } from '../session/open-session.ts';
import type { Exchange, Session } from '../session/session.ts';
import { scriptOf, type Lab } from './lab.ts';
import { wrongEndings } from './wrong-endings.ts';

export interface RanCommand {
  readonly exchange: Exchange;
  readonly evidence: Evidence | { readonly status: 'from-source' | 'from-specification' };
}

export interface LabRun {
  readonly lab: Lab;
  /** The session after the last step. */
  readonly session: Session;
  readonly setup: readonly RanCommand[];
  readonly steps: ReadonlyMap<string, readonly RanCommand[]>;
}

function checkEndings(lab: Lab, exchanges: readonly Exchange[], file: string): void {
  const fields = [
    ...lab.setup.map((_, index) => ['setup', index]),
    ...lab.steps.flatMap(({ commands }, step) =>
      commands.map((_, index) => ['steps', step, 'commands', index]),
    ),
  ];
  const mistakes = wrongEndings(scriptOf(lab), exchanges).map(({ index, cause }) => ({
    file,
    line: lineOfField(file, fields[index] ?? []),
    cause,
  }));
  if (mistakes.length > 0) throw new AuthorError(mistakes);
}

/**
 * Runs a whole lab, and holds its output against the recording of a real cluster.
 * @param file The lab's script, blamed when a command does not end as it should.
 */
export async function runLab(lab: Lab, file: string): Promise<LabRun> {
  const script = scriptOf(lab);
  const session = await openSession(lab);
  for (const { run } of script.slice(lab.setup.length))
    await session.act({ type: 'run', line: run });

  const exchanges = [...session.setup, ...session.exchanges];
  checkEndings(lab, exchanges, file);
  const evidence = evidenceFor(lab, exchanges);
  const firstDrop = exchanges.findIndex(({ policyEffect }) => policyEffect === 'dropped');
  const ran = exchanges.map((exchange, index): RanCommand => {
    // No recorded cluster enforces a policy, so it proves nothing that a recording agrees. Any
    // later output, such as a log, may show the effects of a dropped connection.
    if (exchange.policyEffect || (firstDrop >= 0 && index > firstDrop))
      return { exchange, evidence: { status: 'from-specification' } };
    if (!lab.recorded) return { exchange, evidence: { status: 'from-source' } };
    return { exchange, evidence: evidence[index] ?? { status: 'simulated' } };
  });

  const setup = ran.splice(0, lab.setup.length);
  const steps = new Map(lab.steps.map((step) => [step.id, ran.splice(0, step.commands.length)]));
  return { lab, session, setup, steps };
}

export function commandsOfStep(run: LabRun, step: string, usedIn: string): readonly RanCommand[] {
  const commands = run.steps.get(step);
  if (commands) return commands;
  const cause = `lab "${run.lab.id}" has no step "${step}". ${choices(run.steps.keys())}`;
  throw new AuthorError(usedIn, cause);
}
