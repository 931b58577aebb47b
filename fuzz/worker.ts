// Runs one target, in the thread that harness/watchdog.ts watches.

import { parentPort, workerData } from 'node:worker_threads';
import { runTarget } from './harness/run.ts';
import { loadTarget } from './harness/target.ts';
import type { Job } from './harness/watchdog.ts';
import { Whiteboard } from './harness/whiteboard.ts';

const { module, settings, memory } = workerData as Job;
const whiteboard = new Whiteboard(memory);
const target = await loadTarget(module);
parentPort?.postMessage(await runTarget(target, settings, (input) => whiteboard.write(input)));
