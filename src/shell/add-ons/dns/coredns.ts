import type { ClusterDns } from '../../../dns/cluster-dns.ts';
import { VERSION_LINES } from '../../../dns/coredns/release.ts';
import { filesWithArguments } from '../../../process/files/open.ts';
import { joinLines } from '../../../process/programs/inputs.ts';
import type { Program } from '../../../process/program.ts';
import { notModelled, ProgramError } from '../../../process/errors.ts';

const USAGE = 'coredns -conf FILE (loads it as the cluster DNS, in place of the Pods)';
const OTHER_FLAGS = ['dns.port', 'p', 'pidfile', 'plugins', 'quiet', 'h', 'help'];

function misuse(cause: string): ProgramError {
  return new ProgramError(`${cause}\nUsage: ${USAGE}`, 2);
}

/** Go takes a flag with one dash or two, and its value after a space or an `=`. */
function readFlags(args: readonly string[]): { conf: string; wantsVersion: boolean } {
  const flags = { conf: 'Corefile', wantsVersion: false };
  const rest = args.toReversed();
  for (let word = rest.pop(); word !== undefined; word = rest.pop()) {
    const [, name, attached] = /^--?([^=]+)(?:=(.*))?$/s.exec(word) ?? [];
    if (name === undefined) {
      throw new ProgramError(
        `extra command line arguments: [${[word, ...rest.reverse()].join(' ')}]`,
        1,
      );
    }
    if (OTHER_FLAGS.includes(name))
      throw notModelled(`coredns -${name}`, 'Modelled flags: -conf, -version.');
    if (name === 'version') {
      flags.wantsVersion = true;
      continue;
    }
    if (name !== 'conf') throw misuse(`flag provided but not defined: -${name}`);
    const value = attached ?? rest.pop();
    if (value === undefined) throw misuse('flag needs an argument: -conf');
    flags.conf = value;
  }
  return flags;
}

/** The real program runs until it is stopped. This one returns, and leaves its server running. */
export function coredns(dns: ClusterDns): Program {
  return {
    usage: USAGE,
    *run(process) {
      const { args, out, err } = process;
      const files = yield* filesWithArguments(process);
      const { conf, wantsVersion } = readFlags(args);
      if (wantsVersion) {
        out(joinLines(VERSION_LINES));
        return 0;
      }
      const { output, problem } = dns.load(files.read(conf), conf);
      out(joinLines(output));
      if (problem && problem.reason !== 'loop') err(`${problem.message}\n`);
      return problem ? 1 : 0;
    },
  };
}
