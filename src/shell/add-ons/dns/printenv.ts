import type { Container } from '../../../cluster/objects.ts';
import { joinLines } from '../../../process/programs/inputs.ts';
import type { Program } from '../../../process/program.ts';
import { notModelled, type ProgramError } from '../../../process/errors.ts';

/** Only what the manifest spells out. The image and the kubelet add variables that we do not know. */
function valueOf({ env = [] }: Container, name: string): string {
  const variable = env.findLast((each) => each.name === name);
  const { value = '', valueFrom } = variable ?? {};
  if (variable && !valueFrom && !/\$[($]/.test(value)) return value;
  throw notModelled(
    `the variable ${name}`,
    "printenv knows only plain values in the container's env.",
  );
}

export function wholeEnvironment(): ProgramError {
  const advice = 'Use printenv NAME, or kubectl set env TYPE/NAME --list.';
  return notModelled("a container's whole environment", advice);
}

export function printenv(container: Container): Program {
  return {
    usage: 'printenv NAME...',
    run({ args, out }) {
      if (args.length === 0) throw wholeEnvironment();
      out(joinLines(args.map((name) => valueOf(container, name))));
      return 0;
    },
  };
}
