import type { Algorithm } from '../../../shared/model/algorithm';
import type { ProcessId } from '../../../shared/model/message';
import type { Knowledge, KnownInput } from '../../../shared/referee/knowledge';
import { say } from '../../lib/language.svelte';
import { PLAY_WORDS } from '../../locales/play';
import { rangesText } from './wording';

/** Several receivers in one tap. `members` spells them out, where the label doesn't. */
export interface Shortcut {
  label: string;
  ids: readonly ProcessId[];
  members?: string;
}

export function shortcutsFor(algorithm: Algorithm, seat: Knowledge, input: KnownInput): Shortcut[] {
  const words = say(PLAY_WORDS);
  const { neighbours } = seat;
  if (neighbours) {
    const sender = input.type === 'message' ? input.from : undefined;
    const others = neighbours.filter((id) => id !== sender);
    const all = { label: words.neighbours, ids: neighbours };
    return sender === undefined ? [all] : [all, { label: words.allBut(`P${sender}`), ids: others }];
  }
  if (algorithm.topology !== 'everyone') return [];

  const others = seat.knownIds.filter((id) => id !== seat.id);
  const byRank = [
    { label: words.higher, ids: others.filter((id) => id > seat.id) },
    { label: words.lower, ids: others.filter((id) => id < seat.id) },
  ];
  return [
    ...(seat.groups ?? []).map(({ label, ids }) => {
      return { label: say(label), ids, members: rangesText(ids) };
    }),
    // Higher and lower mean nothing where ids don't decide who leads.
    ...(algorithm.goal.rightfulLeader ? byRank : []),
    { label: words.everyone, ids: others },
  ];
}
