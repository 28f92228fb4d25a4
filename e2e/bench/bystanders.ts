import { fork } from 'node:child_process';
import { once } from 'node:events';

/** A class in another room of a server, whose waits show whether the server is held up. */
export interface Bystanders {
  /** How long each of their moves took to be acknowledged while `work` was done. */
  during(work: () => Promise<unknown>): Promise<number[]>;
  close(): Promise<unknown>;
}

/** They play in a process of their own, so that the benchmark's work delays none of their moves. */
export async function startBystanders(url: string): Promise<Bystanders> {
  const child = fork(new URL('bystanders-process.ts', import.meta.url), [url]);
  const ended = once(child, 'exit');
  const failed = ended.then(() => Promise.reject(new Error('The second room has stopped')));
  const answer = async (): Promise<number[]> =>
    (await Promise.race([once(child, 'message'), failed]))[0];
  const take = (): Promise<number[]> => (child.send('take'), answer());
  await answer();
  return {
    async during(work) {
      await take();
      await work();
      return take();
    },
    close: () => (child.disconnect(), ended),
  };
}
