import type { Payload } from '../../../model/message';
import type { Layered, Refinable } from './refine';
import { around, refine, stamped } from './refine';
import { DUPLICATE_FILTER_TEXT, UNNUMBERED_FILTER_TEXT } from './text/duplicate-filter';

interface Ledger {
  /** When the process last recovered. It counts from zero again, and must not seem to repeat. */
  since: number;
  elections: number;
  /** By sender and kind. Links keep their order, so only the latest number can come again. */
  latest: Record<string, string>;
}

function numberOn({ meta }: Payload): { since: number; election: number } {
  return { since: meta?.since ?? 0, election: meta?.election ?? 0 };
}

/**
 * Each round of Elections and each announcement gets a new number, and an OK carries the number
 * that it answers. With `numbered` off it is the tempting filter that also swallows real retries.
 */
export function withDuplicateFilter<Inner>(
  base: Refinable<Inner>,
  { numbered = true } = {},
): Refinable<Layered<Inner, Ledger>> {
  const replies = base.kinds.filter(({ role }) => role === 'reply').map(({ name }) => name);

  return refine<Inner, Ledger>(base, {
    name: numbered ? 'duplicate-filter' : 'unnumbered-filter',
    text: numbered ? DUPLICATE_FILTER_TEXT : UNNUMBERED_FILTER_TEXT,
    init: () => ({ since: -1, elections: 0, latest: {} }),
    react(self, memory, input) {
      let { since, elections, latest } = memory.own;
      if (input.type === 'recover') since = input.localTime;
      const answered = input.type === 'message' ? numberOn(input.message) : undefined;
      if (input.type === 'message') {
        const source = `${input.from}/${input.message.kind}`;
        const number = JSON.stringify(answered);
        if (latest[source] === number) return { rule: 'repeat', sends: [], memory };
        latest = { ...latest, [source]: number };
      }

      const reaction = base.react(self, memory.inner, input);
      if (reaction.sends.some(({ kind }) => !replies.includes(kind))) elections += 1;
      const ledger = { since, elections, latest };
      if (!numbered) return around(reaction, ledger);
      const sends = reaction.sends.map((message) =>
        stamped(
          message,
          replies.includes(message.kind) ? answered : { since, election: elections },
        ),
      );
      return around({ ...reaction, sends }, ledger);
    },
  });
}
