// A thread for searches, so that the game's own never waits for one.
import { parentPort } from 'node:worker_threads';
import { workOn } from '../../shared/classroom';

parentPort?.on('message', (job: string) => parentPort?.postMessage(workOn(job)));
