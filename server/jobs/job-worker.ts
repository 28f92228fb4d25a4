// A thread for searches and rosters' files, so that the game's own never waits for one.
import { parentPort } from 'node:worker_threads';
import { work } from './work';

parentPort?.on('message', async (job: string) => parentPort?.postMessage(await work(job)));
