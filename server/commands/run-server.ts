import { resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { destination, pino, stdTimeFunctions } from 'pino';
import type { ServeFlags } from './flags';
import type { Pages } from '../http/pages';
import { builtClientFolder, builtPages } from '../http/pages';
import type { LanAddress } from '../lan';
import { inUrl, isWildcard, lanAddresses } from '../lan';
import { startServer } from '../server';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
const LOG_BACKLOG_BYTES = 1_000_000;

/** Serves until told to stop. Standard output is for a person, standard error is the JSON log. */
export async function serve(flags: ServeFlags, pages?: Pages): Promise<void> {
  // Where memory is plentiful, V8 would let the heap grow to four times what is in use.
  setFlagsFromString('--heap-growing-percent=60');
  const log = pino(
    {
      level: flags.logLevel,
      base: undefined,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    // The terminal may be paused, or the log on the very disk that has filled up.
    destination({ dest: 2, sync: false, maxLength: LOG_BACKLOG_BYTES }).on('error', () => {}),
  );
  const server = await startServer({
    ...flags,
    data: resolve(flags.data),
    tickMs: 25,
    expiryMs: flags.expiryDays * DAY_MS,
    idleMs: 10 * MINUTE_MS,
    sweepMs: MINUTE_MS,
    pages: pages ?? builtPages(builtClientFolder(), flags.publicUrl?.pathname ?? '/'),
    log,
  });
  const stopped = new Promise<string>((stop) => process.once('SIGTERM', stop).once('SIGINT', stop));
  console.log(greeting(flags, server.port, lanAddresses(flags.host)));

  const signal = await stopped;
  await server.close();
  log.info({ signal }, 'stopped');
}

export function greeting(flags: ServeFlags, port: number, lan: LanAddress[]): string {
  const urlAt = (host: string): string => `http://${host}:${port}`;
  const local = urlAt(isWildcard(flags.host) ? 'localhost' : inUrl(flags.host));
  const unreachable = isWildcard(flags.host)
    ? 'none yet: this computer is on no network'
    : 'none: start with --host 0.0.0.0 to let them in';
  const forPhones =
    flags.publicUrl?.href ?? (lan.map(({ address }) => urlAt(address)).join(' or ') || unreachable);
  return [
    'Ringleader is running. Stop it with Ctrl+C.',
    `  On this computer:  ${local}`,
    `  For phones:        ${forPhones}`,
    `  Rooms are kept in ${resolve(flags.data)} for ${flags.expiryDays} days after their last use.`,
  ].join('\n');
}
