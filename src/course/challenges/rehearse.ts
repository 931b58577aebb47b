// Plays a challenge in each way that its author foresaw, to see that it is graded as they say.

import type { Lab } from '../labs/lab.ts';
import type { Challenge } from './challenge.ts';
import { grade } from './grade.ts';
import { running } from './trial.ts';

/** What goes otherwise than the challenge's file says, one sentence each. */
export async function rehearse(lab: Lab, challenge: Challenge): Promise<string[]> {
  /** The goal or sign whose words the reader gets, unless they have solved it. */
  async function explanationOf(lines: readonly string[]): Promise<string | undefined> {
    const { sign, unmet } = await grade(lab, challenge, running(lines));
    return sign ?? unmet[0];
  }

  const faults: string[] = [];
  const start = await grade(lab, challenge, []);
  if (start.unmet.length === 0)
    faults.push('every goal is already met before the reader does anything.');
  if (start.sign)
    faults.push(`the sign "${start.sign}" already matches before the reader does anything.`);

  const solutions = {
    "the lab's steps": lab.steps.flatMap(({ commands }) => commands.map(({ run }) => run)),
    otherSolution: challenge.otherSolution,
  };
  for (const [name, lines] of Object.entries(solutions)) {
    const [unmet] = (await grade(lab, challenge, running(lines))).unmet;
    if (unmet) faults.push(`the goal "${unmet}" is not met after ${name}.`);
  }

  for (const [index, { commands, explainedBy }] of challenge.mistakes.entries()) {
    const given = await explanationOf(commands);
    if (given === explainedBy) continue;
    const outcome = given ? `is explained by "${given}"` : 'solves the challenge';
    faults.push(`mistake ${index + 1} ${outcome}, but its explainedBy is "${explainedBy}".`);
  }
  return faults;
}
