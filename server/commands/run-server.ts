import { closeSync } from 'node:fs';
import { resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import type { DestinationStream } from 'pino';
import { destination, pino, stdTimeFunctions } from 'pino';
import type { ServeFlags } from './flags';
import { greeting } from './greeting';
import { DAY_MS } from '../host/expiry';
import { builtClientFolder, builtPages } from '../http/pages';
import { JobThread } from '../jobs/job-thread';
import { lanAddresses } from '../lan';
import { OperatorError } from '../operator-error';
import type { ServerOptions } from '../server';
import { startServer } from '../server';

const MINUTE_MS = 60_000;
/** SIGHUP comes when the terminal is closed. */
const STOP_SIGNALS = ['SIGTERM', 'SIGINT', 'SIGHUP'];
const LOG_BACKLOG_BYTES = 1_000_000;

const COLLECTOR_FLAGS = [
  // Where memory is plentiful, V8 would let the heap grow to four times what is in use.
  '--heap-growing-percent=60',
  // A table's run lives long, so V8 would also put every brief replay of one in the old heap.
  '--no-allocation-site-pretenuring',
];

/** Serves until told to stop. Standard output is for a person, standard error is the JSON log. */
export async function serve(
  flags: ServeFlags,
  instead: Partial<ServerOptions> = {},
): Promise<void> {
  for (const flag of COLLECTOR_FLAGS) setFlagsFromString(flag);
  const log = pino(
    {
      level: flags.logLevel,
      base: undefined,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    logStream(),
  );
  const stopped = new Promise<string>((stop) => {
    // A closing terminal and its shell each send one, and the second must not cut the stop short.
    for (const signal of STOP_SIGNALS) process.on(signal, stop);
  });
  const server = await startServer({
    ...flags,
    data: resolve(flags.data),
    tickMs: 25,
    expiryMs: Math.ceil(flags.expiryDays * DAY_MS),
    idleMs: 10 * MINUTE_MS,
    sweepMs: MINUTE_MS,
    newWorker: instead.newWorker ?? (() => new JobThread()),
    pages: instead.pages ?? builtPages(builtClientFolder(), flags.publicUrl?.pathname ?? '/'),
    log,
  });
  const died = server.died.then((cause) => {
    throw new OperatorError(
      `the database's thread has died (${cause}). What was saved is safe: start the server again.`,
    );
  });
  console.log(greeting(flags, server.port, lanAddresses(flags.host), server.news));

  const signal = await Promise.race([stopped, died]).finally(server.close);
  log.info({ signal }, 'stopped');
  // As it exits, Node resets any terminal that it has open, and aborts if that one has gone.
  if (signal === 'SIGHUP') process.once('exit', () => [0, 1, 2].forEach((fd) => closeSync(fd)));
}

/** The terminal may be paused or closed, or the log on the very disk that has filled up. */
function logStream(): DestinationStream {
  const stream = destination({ dest: 2, sync: false, maxLength: LOG_BACKLOG_BYTES });
  // What is left by then can't be written, and pino would try for ever instead of exiting.
  process.prependOnceListener('beforeExit', () => stream.destroy());
  return stream.on('error', () => {});
}
