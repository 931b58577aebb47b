import type { Command } from 'commander';
import { addExamBuild } from './exam/build.ts';
import { addExamMark } from './exam/mark.ts';

export function addExamCommand(program: Command): void {
  const exam = program
    .command('exam')
    .description('build an exam, or mark the files that learners saved');
  addExamBuild(exam);
  addExamMark(exam);
}
