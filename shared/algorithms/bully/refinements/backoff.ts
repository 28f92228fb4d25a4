import type { Reaction, Input } from '../../../model/algorithm';
import type { Layered, Refinable } from './refine';
import { around, isTimer, refine } from './refine';
import { BACKOFF_TEXT } from './text/backoff';

interface Hesitation {
  /** Elections put off since a leader was last named. */
  attempts: number;
  /** The input that will be answered when the wait is over. */
  deferred: Input | null;
}

const BACKOFF = 'backoff';
const MOST_DOUBLINGS = 5;

/** The rules by which a process begins an election unasked, and the rule that delays each. */
const DELAYED_BY: Record<string, string> = {
  start: 'back-off',
  'timeout-waiting': 'back-off-again',
};

function afterWaiting({ attempts }: Hesitation, { leader }: Reaction): Hesitation {
  return { attempts: leader === undefined ? attempts : 0, deferred: null };
}

/** The first wait is from 1 to `window` ticks, and the window doubles with each retry. */
export function withBackoff<Inner>(
  base: Refinable<Inner>,
  { window }: { window: number },
): Refinable<Layered<Inner, Hesitation>> {
  return refine<Inner, Hesitation>(base, {
    name: 'backoff',
    text: BACKOFF_TEXT,
    init: () => ({ attempts: 0, deferred: null }),
    state: ({ deferred }) => (deferred ? 'backing-off' : undefined),
    react(self, memory, input) {
      const { inner, own } = memory;
      if (own.deferred && isTimer(input, BACKOFF)) {
        const { localTime, draw } = input;
        const reaction = base.react(self, inner, { ...own.deferred, localTime, draw });
        return around({ ...reaction, rule: 'backoff-over' }, afterWaiting(own, reaction));
      }
      if (own.deferred && input.type === 'start') return { rule: 'start-busy', sends: [], memory };

      const reaction = base.react(self, inner, input);
      const rule = DELAYED_BY[reaction.rule];
      if (rule) {
        const widened = window * 2 ** Math.min(own.attempts, MOST_DOUBLINGS);
        return {
          rule,
          sends: [],
          memory: { inner, own: { attempts: own.attempts + 1, deferred: input } },
          timers: { [BACKOFF]: 1 + Math.floor(input.draw * widened) },
        };
      }

      // Somebody else moved first: the process has a leader, or has been drawn into an election.
      const overtaken = reaction.timers !== undefined && Object.keys(reaction.timers).length > 0;
      if (!overtaken) return around(reaction, own);
      return around(reaction, afterWaiting(own, reaction), { [BACKOFF]: null });
    },
  });
}
