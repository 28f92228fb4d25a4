import { resolve } from 'node:path';
import { GRACE_DAYS } from '../../shared/protocol';
import type { LanAddress } from '../lan';
import { isWildcard, localUrl } from '../lan';
import type { FolderNews } from '../server';
import { expectsProxy } from '../site';
import type { ServeFlags } from './flags';
import { counted, day } from './print';

const MOST_CODES_NAMED = 10;

/** What `serve` tells the person at the terminal. */
export function greeting(
  flags: ServeFlags,
  port: number,
  lan: LanAddress[],
  news: FolderNews,
): string {
  const unreachable = isWildcard(flags.host)
    ? 'none yet: this computer is on no network'
    : 'none: start with --host 0.0.0.0 to let them in';
  const onLan = lan.map(({ address }) => `http://${address}:${port}`).join(' or ');
  return [
    'Ringleader is running. Stop it with Ctrl+C.',
    `  On this computer:  ${localUrl(flags.host, port)}`,
    `  For phones:        ${flags.publicUrl?.href ?? (onLan || unreachable)}`,
    `  ${whoOpensRooms(flags)}`,
    `  Rooms are kept in ${resolve(flags.data)} for ${flags.expiryDays} days after their last use.`,
    ...newsLines(news),
  ].join('\n');
}

function whoOpensRooms(flags: ServeFlags): string {
  if (flags.hostKey) return 'Whoever has the host key can open rooms.';
  if (flags.anyoneCanHost) return 'Anyone who can reach this server can open rooms.';
  return expectsProxy(flags)
    ? 'Nobody can open rooms through a proxy: start with --host-key or --anyone-can-host.'
    : 'Rooms can be opened from this computer only. To let others, start with --host-key.';
}

function newsLines({ isNew, isUpgraded, inGrace }: FolderNews): string[] {
  const lines = [];
  if (isNew) {
    lines.push(
      '',
      'This data folder is new. If you expected rooms, name their folder with --data.',
    );
  }
  if (isUpgraded) {
    lines.push(
      '',
      `The rooms of an earlier release now have dates, at least ${GRACE_DAYS} days from now.`,
      'If you ran it with a longer --expiry-days, start with that once more.',
    );
  }
  if (inGrace.length > 0) {
    const named = inGrace.slice(0, MOST_CODES_NAMED);
    lines.push(
      '',
      `Found past the expiry date, and given ${GRACE_DAYS} more days, once: ${counted(inGrace.length, 'room')}.`,
      ...named.map(({ code, keptUntil }) => `  ${code} is kept until ${day(keptUntil!)}`),
      "To keep one longer, open its console. Otherwise its students' data is then erased.",
      '"ringleader rooms" lists every room, and "ringleader link CODE" opens one.',
    );
  }
  return lines;
}
