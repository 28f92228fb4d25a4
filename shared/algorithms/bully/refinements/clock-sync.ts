import type { Reaction } from '../../../model/algorithm';
import type { ProcessId } from '../../../model/message';
import type { HeartbeatSettings } from './heartbeats';
import { renewsWatch } from './heartbeats';
import type { Layered, Refinable } from './refine';
import { around, refine, stamped } from './refine';
import { CLOCK_SYNC_TEXT } from './text/heartbeats';

/** The two clocks, read as one message of the coordinator's left and arrived. */
interface Reading {
  from: ProcessId;
  theirs: number;
  ours: number;
}

interface Sync {
  /** Local ticks in one tick of the group's time. */
  rate: number;
  first: Reading | null;
}

function corrected(timers: Reaction['timers'] = {}, rate: number): Reaction['timers'] {
  const entries = Object.entries(timers);
  return Object.fromEntries(entries.map(([name, ticks]) => [name, ticks && ticks * rate]));
}

/**
 * Wraps an algorithm that has heartbeats. A follower compares how far its own clock and the
 * coordinator's have moved since the first reading, so offsets and a steady delay cancel out.
 */
export function withClockSync<Inner>(
  base: Refinable<Inner>,
  { interval }: Pick<HeartbeatSettings, 'interval'>,
): Refinable<Layered<Inner, Sync>> {
  function learn(sync: Sync, reading: Reading, theirRate: number): Sync {
    const { first } = sync;
    if (first?.from !== reading.from) return { ...sync, first: reading };
    const span = reading.theirs - first.theirs;
    // Over a short span, jitter would pass for drift.
    if (span < interval / 2) return sync;
    // A successor keeps the correction that it had as a follower, so the group's time runs on.
    return { first, rate: ((reading.ours - first.ours) / span) * theirRate };
  }

  return refine<Inner, Sync>(base, {
    name: 'clock-sync',
    text: CLOCK_SYNC_TEXT,
    init: () => ({ rate: 1, first: null }),
    react(self, { inner, own }, input) {
      const reaction = base.react(self, inner, input);
      let sync = own;
      if (input.type === 'message' && renewsWatch(input, reaction)) {
        const { clock = 0, rate = 1 } = input.message.meta ?? {};
        sync = learn(own, { from: input.from, theirs: clock, ours: input.localTime }, rate);
      }
      const time = { clock: input.localTime, rate: sync.rate };
      const sends = reaction.sends.map((message) => stamped(message, time));
      return around({ ...reaction, sends }, sync, corrected(reaction.timers, sync.rate));
    },
  });
}
