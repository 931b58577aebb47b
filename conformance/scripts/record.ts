import { SetupError } from '../../bin/setup/process.mjs';
import { choices } from '../../src/course/files/author-error.ts';
import { scriptOf } from '../../src/course/labs/lab.ts';
import { recordingPath, type Recording } from '../../src/course/recordings/recording.ts';
import { Limiter } from '../limiter.ts';
import { writeJson } from '../write-json.ts';
import { programsFor } from './programs-for.ts';
import type { RealPrograms } from './real-programs.ts';
import { listSubjects, replay, type Subject } from './subjects.ts';

function choose(ids: readonly string[]): Subject[] {
  const subjects = listSubjects();
  const known = subjects.map(({ lab }) => lab.id);
  const unknown = ids.find((id) => !known.includes(id));
  if (unknown !== undefined)
    throw new SetupError(`no recorded lab or case "${unknown}". ${choices(known)}`);
  return subjects.filter(({ lab }) => ids.length === 0 || ids.includes(lab.id));
}

async function recordOne(subject: Subject, programs: RealPrograms): Promise<boolean> {
  const { lab, recordingsFolder } = subject;
  const recording: Recording = {
    version: 1,
    recordedWith: programs.recordedWith,
    files: lab.files,
    commands: [],
  };
  const commandLines = scriptOf(lab).map(({ run }) => run);
  for await (const command of programs.run(lab.files, commandLines)) {
    recording.commands.push(command);
  }
  writeJson(recordingPath(lab.id, recordingsFolder), recording);

  const problems = await replay(subject);
  const agreed = commandLines.length - problems.length;
  console.log(`${lab.id}: ${agreed}/${commandLines.length} commands agree`);
  for (const problem of problems) console.log(`${problem.replace(/^/gm, '    ')}\n`);
  return problems.length === 0;
}

/**
 * Records labs and cases, each from a fresh start. Resolves to whether the simulator agrees.
 * @param ids With none, all of them.
 */
export async function record(ids: readonly string[], parallel: number): Promise<boolean> {
  const limit = new Limiter(parallel);
  const jobs = choose(ids).map((subject) => ({ subject, programs: programsFor(subject.lab.uses) }));
  const results = await Promise.all(
    jobs.map(({ subject, programs }) => limit.run(() => recordOne(subject, programs))),
  );
  const agreed = results.filter(Boolean).length;
  console.log(`${agreed}/${results.length} recordings agree with the simulator`);
  return agreed === results.length;
}
