// Learners' commands run here, so that those which never end, or fill the memory, can be stopped.

import { parentPort } from 'node:worker_threads';
import { replay, type Attempt } from '../../course/exam/replay.ts';

parentPort?.on('message', (attempt: Attempt) => {
  void replay(attempt).then((replayed) => parentPort?.postMessage(replayed));
});
parentPort?.postMessage('ready');
