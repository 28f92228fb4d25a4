// What the form offers in one tap. None of it depends on what the right answer is.
import type { Algorithm } from '../../../shared/model/algorithm';
import type { Field } from '../../../shared/model/kinds';
import type { Address } from '../../../shared/model/message';
import type { Knowledge, KnownInput } from '../../../shared/referee/knowledge';
import { say } from '../../lib/language.svelte';
import { PLAY_WORDS } from '../../locales/play';
import { rangesText } from './wording';

/** Several receivers at once. `members` spells them out, where the label doesn't. */
export interface Shortcut {
  label: string;
  to: readonly Address[];
  members?: string;
}

export function shortcutsFor(algorithm: Algorithm, seat: Knowledge, input: KnownInput): Shortcut[] {
  const words = say(PLAY_WORDS);
  const { neighbours, groups } = seat;
  if (algorithm.topology === 'ring') return [];
  if (algorithm.topology === 'two-way-ring') {
    return [{ label: words.bothSides, to: ['next', 'previous'] }];
  }
  if (neighbours) {
    const all = { label: words.neighbours, to: neighbours };
    if (input.type !== 'message') return [all];
    const others = neighbours.filter((id) => id !== input.from);
    return [all, { label: words.allBut(`P${input.from}`), to: others }];
  }

  const others = seat.knownIds.filter((id) => id !== seat.id);
  const lower = { label: words.lower, to: others.filter((id) => id < seat.id) };
  const higher = { label: words.higher, to: others.filter((id) => id > seat.id) };
  if (groups) {
    const named = groups.map(({ label, ids }) => {
      return { label: say(label), to: ids, members: rangesText(ids) };
    });
    return [...named, lower, higher];
  }
  const everyone = { label: words.everyone, to: others };
  // Higher and lower mean nothing where ids don't decide who leads.
  return algorithm.goal.rightfulLeader ? [lower, higher, everyone] : [everyone];
}

/** The smallest numbers, and those next to any that the player can see. */
export function numbersFor({ least = 0 }: Field, seat: Knowledge, received: unknown): number[] {
  const { term, reach } = seat.memory ?? {};
  const seen = [least + 1, term, reach, received].filter((value) => typeof value === 'number');
  const near = seen.flatMap((number) => [number - 1, number, number + 1]);
  if (reach) near.push(2 * reach);
  return [...new Set(near)].filter((number) => number >= least).sort((a, b) => a - b);
}
