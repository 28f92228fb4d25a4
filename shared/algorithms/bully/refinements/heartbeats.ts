import type { Input, Reaction } from '../../../model/algorithm';
import type { ProcessId } from '../../../model/message';
import type { BullySelf, Layered, Refinable } from './refine';
import { around, isTimer, refine } from './refine';
import { HEARTBEATS_TEXT } from './text/heartbeats';

export interface HeartbeatSettings {
  /** Ticks between beats. */
  interval: number;
  /** Ticks of silence after which a follower suspects the coordinator. */
  silenceLimit: number;
}

interface Watch {
  /** Null from a recovery until the process learns who leads. */
  leader: ProcessId | null;
  lastBeatAt: number | null;
}

/** The timer that rings when the coordinator has been silent for too long. */
export const SILENCE = 'silence';
const BEAT = 'beat';

/** Whether the input showed that the coordinator lives, so that the wait for it began anew. */
export function renewsWatch(input: Input, { timers }: Reaction): boolean {
  return input.type === 'message' && typeof timers?.[SILENCE] === 'number';
}

/** Beats and watches begin with the first announcement, since no timer runs from birth. */
export function withHeartbeats<Inner>(
  base: Refinable<Inner>,
  { interval, silenceLimit }: HeartbeatSettings,
): Refinable<Layered<Inner, Watch>> {
  type Memory = Layered<Inner, Watch>;

  function react(self: BullySelf, memory: Memory, input: Input): Reaction<Memory> {
    const { inner, own } = memory;

    function delegate(given: Input): Reaction<Memory> {
      const reaction = base.react(self, inner, given);
      const { leader } = reaction;
      if (leader === undefined) return around(reaction, own);
      const timers =
        leader === self.id
          ? { [BEAT]: interval, [SILENCE]: null }
          : { [BEAT]: null, [SILENCE]: silenceLimit };
      return around(reaction, { leader, lastBeatAt: null }, timers);
    }

    function watch(rule: string, next: Watch): Reaction<Memory> {
      return { rule, sends: [], memory: { inner, own: next }, timers: { [SILENCE]: silenceLimit } };
    }

    if (isTimer(input, BEAT)) {
      const others = self.processes.filter((id) => id !== self.id);
      const sends = others.map((to) => ({ to, kind: 'heartbeat' }));
      return { rule: 'beat', sends, memory, timers: { [BEAT]: interval } };
    }
    if (isTimer(input, SILENCE)) {
      const reaction = delegate({ ...input, type: 'start' });
      return reaction.rule === 'start' ? { ...reaction, rule: 'silence' } : reaction;
    }
    if (input.type === 'recover') return watch('recover', { leader: null, lastBeatAt: null });
    if (input.type === 'start' && input.localTime - (own.lastBeatAt ?? -Infinity) <= interval) {
      return { rule: 'start-reassured', sends: [], memory };
    }
    if (input.type !== 'message' || input.message.kind !== 'heartbeat') return delegate(input);

    if (input.from === own.leader) {
      return watch('heartbeat', { ...own, lastBeatAt: input.localTime });
    }
    const followsStronger =
      own.leader !== null && own.leader !== self.id && own.leader > input.from;
    if (followsStronger) return { rule: 'heartbeat-outranked', sends: [], memory };
    const claim = delegate({ ...input, message: { kind: 'coordinator' } });
    return { ...claim, rule: input.from > self.id ? 'heartbeat-higher' : 'heartbeat-lower' };
  }

  return refine(base, {
    name: 'heartbeats',
    text: HEARTBEATS_TEXT,
    init: () => ({ leader: null, lastBeatAt: null }),
    react,
  });
}
