import { Applier } from './plan/applier.ts';
import { draftPlan } from './plan/draft.ts';
import { toDiagnostics } from './render/diagnostics.ts';
import type { Applied, Plan } from './results.ts';

/** Gives the state after a plan. The state that it was made from stays as it is. */
export function apply({ basis: { files, state, options }, hasChanges }: Plan): Applied {
  // Planning is deterministic, so a plan carries what it was made from, and not the engine's own data.
  const { result } = draftPlan(files, state, options);
  if (!result) throw new Error('this plan was not made by plan()');
  const applier = new Applier(result, state.serial + Number(hasChanges));
  const next = applier.run();
  const { totals, destroyed, problems, progress } = applier;
  return {
    ok: problems.length === 0,
    state: next,
    totals,
    destroyed,
    diagnostics: toDiagnostics(problems),
    progress: progress.map((line) => `${line}\n`).join(''),
  };
}
