import type { ProcessId } from '../../../model/message';
import type { HeartbeatSettings } from './heartbeats';
import { renewsWatch, SILENCE } from './heartbeats';
import type { Layered, Refinable } from './refine';
import { around, refine } from './refine';
import { ADAPTIVE_TIMEOUTS_TEXT } from './text/heartbeats';

interface Estimate {
  /** The mean gap between heartbeats, as they arrive. */
  mean: number;
  deviation: number;
  last: { from: ProcessId; at: number } | null;
}

/** The weight of the newest gap. */
const GAIN = 1 / 8;
const DEVIATIONS = 4;

function updated({ mean, deviation, last }: Estimate, gap: number): Estimate {
  const error = gap - mean;
  return {
    mean: mean + GAIN * error,
    deviation: deviation + GAIN * (Math.abs(error) - deviation),
    last,
  };
}

/**
 * Wraps an algorithm that has heartbeats, and replaces its fixed limit by the mean gap plus
 * four deviations, as TCP does for round trips. `silenceLimit` is only the first guess.
 */
export function withAdaptiveTimeouts<Inner>(
  base: Refinable<Inner>,
  { interval, silenceLimit }: HeartbeatSettings,
): Refinable<Layered<Inner, Estimate>> {
  return refine<Inner, Estimate>(base, {
    name: 'adaptive-timeouts',
    text: ADAPTIVE_TIMEOUTS_TEXT,
    init: () => ({ mean: interval, deviation: (silenceLimit - interval) / DEVIATIONS, last: null }),
    react(self, { inner, own }, input) {
      const reaction = base.react(self, inner, input);
      if (input.type !== 'message' || !renewsWatch(input, reaction)) return around(reaction, own);

      // An announcement comes at any moment, so only a gap that ends in a beat is a sample.
      const previous = input.message.kind === 'heartbeat' ? own.last : null;
      const estimate =
        previous?.from === input.from ? updated(own, input.localTime - previous.at) : own;
      // The extra tick keeps a margin on a network so steady that the deviation dies away.
      const wait = Math.ceil(estimate.mean + DEVIATIONS * estimate.deviation) + 1;
      const last = { from: input.from, at: input.localTime };
      return around(reaction, { ...estimate, last }, { [SILENCE]: wait });
    },
  });
}
