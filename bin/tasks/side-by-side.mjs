import { spawn } from 'node:child_process';
import { endOf } from '../setup/process.mjs';

/**
 * @typedef {object} Step
 * @property {string} name
 * @property {string[]} args For Node: a script, then its arguments.
 */

/**
 * Holds a step's output back until it ends, so that two steps never print into each other.
 * @param {Step} step
 * @param {{ node: string, cwd: string, print: (text: string) => void }} where
 */
async function runQuietly({ name, args }, { node, cwd, print }) {
  const started = Date.now();
  const child = spawn(node, args, { cwd, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => (output += String(text)));
  }
  const { status, interrupted } = await endOf(child);
  const seconds = Math.round((Date.now() - started) / 1000);
  const verdict = status === 0 ? 'done' : 'FAILED';
  print(`\n── ${name}: ${verdict} after ${seconds} s\n${output.trimEnd()}\n`);
  return { passed: status === 0, interrupted };
}

/**
 * Runs every lane at once, and the steps of a lane in order. A failure stops nothing else, so one
 * run shows every fault. Resolves to the names of the steps that failed.
 * @param {Step[][]} lanes
 * @param {Parameters<typeof runQuietly>[1]} where
 * @returns {Promise<string[]>}
 */
export async function runSideBySide(lanes, where) {
  /** @type {string[]} */
  const failed = [];
  /** @param {Step[]} lane */
  async function runLane(lane) {
    for (const step of lane) {
      const { passed, interrupted } = await runQuietly(step, where);
      if (!passed || interrupted) failed.push(step.name);
      if (interrupted) return;
    }
  }
  await Promise.all(lanes.map(runLane));
  return failed;
}
