import { enableCompileCache } from 'node:module';

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

// Stripping types is most of a start. Node keeps the result for what is imported after this.
enableCompileCache();
const { runProgram } = await import('./program.ts');

const status = await runProgram(process.argv.slice(2), (text) => process.stderr.write(text));
// Setting exitCode, unlike exit(), lets pending output drain.
if (status !== undefined) process.exitCode = status;
