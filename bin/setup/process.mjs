import { spawn, spawnSync } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

export const projectRoot = fileURLToPath(new URL('../..', import.meta.url));

export const isInstalledPackage = projectRoot.split(sep).includes('node_modules');

/** Where downloaded programs are kept between runs. */
export const cacheFolder =
  process.env.MATCHBOOK_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'matchbook');

/** A set-up failure that the user can act on; shown without a stack trace. */
export class SetupError extends Error {}

/**
 * Set-up talks on stderr, so that stdout stays clean for `matchbook run --json`.
 * @param {string} message
 */
export function announce(message) {
  process.stderr.write(`matchbook: ${message}\n`);
}

/**
 * @param {string} path
 * @returns {boolean}
 */
export function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} program
 * @returns {string | undefined}
 */
export function findOnPath(program) {
  const name = process.platform === 'win32' ? `${program}.exe` : program;
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, name)).find(isExecutable);
}

/**
 * Runs an installer with all of its output on stderr and stdin left for the real command.
 * @param {string} program
 * @param {string[]} args
 * @param {string} [cwd]
 */
export function install(program, args, cwd = projectRoot) {
  // npm is a batch file on Windows, which only a shell can start.
  const shell = process.platform === 'win32' && program === 'npm';
  const { status, error } = spawnSync(program, args, { cwd, shell, stdio: ['ignore', 2, 2] });
  if (status !== 0) {
    const cause = error?.message ?? `exit status ${String(status)}`;
    throw new SetupError(`"${[program, ...args].join(' ')}" failed: ${cause}`);
  }
}

/**
 * Waits for a child to end, and passes on to it the signals that would end this process.
 * @param {import('node:child_process').ChildProcess} child
 * @returns {Promise<{ status: number, interrupted: boolean }>}
 */
export function endOf(child) {
  let interrupted = false;
  /** @type {NodeJS.Signals[]} */
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
  /** @param {NodeJS.Signals} signal */
  const forward = (signal) => {
    interrupted = true;
    child.kill(signal);
  };
  for (const signal of signals) process.on(signal, forward);

  return new Promise((resolve, reject) => {
    child.on('error', reject);
    child.on('close', (status) => {
      for (const signal of signals) process.off(signal, forward);
      resolve({ status: status ?? 1, interrupted });
    });
  });
}

/**
 * Runs a program in the foreground and resolves to its exit status.
 * @param {string} program
 * @param {string[]} args
 * @param {string} [cwd]
 * @returns {Promise<number>}
 */
export async function runInForeground(program, args, cwd) {
  const { status } = await endOf(spawn(program, args, { cwd, stdio: 'inherit' }));
  return status;
}

/**
 * Runs an entry point and turns its result into the process's exit status.
 * @param {() => Promise<number>} entry
 */
export async function exitWith(entry) {
  try {
    process.exitCode = await entry();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    announce(error.message);
    process.exitCode = 1;
  }
}
