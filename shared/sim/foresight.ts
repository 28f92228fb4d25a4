import type { ProcessId } from '../model/message';
import type { Catalogue, Letter, Mind } from './catalogue';
import type { ProcessState } from './state';

/** Past this many reactions, looking ahead costs more than it saves. */
const MOST_REACTIONS = 2_000;

export interface Outlook {
  /** The processes that move. None of them has an input of its own waiting. */
  readers: readonly ProcessState[];
  /** Messages to suppose in their inboxes, beside those that are there. */
  supposed?: readonly Letter[];
  /** True of the links whose messages stay unread. */
  isHeld?(link: Pick<Letter, 'from' | 'process'>): boolean;
  /** What is looked for: that a process with such a memory reads such a message. */
  isSought(mind: Mind, letter: Letter): boolean;
}

/**
 * Whether what is sought might happen before a timer rings or the clock moves. It errs towards yes:
 * every message that a process might get is tried on every memory that it might have, in any order
 * and any number of times.
 */
export function mayHappen(catalogue: Catalogue, outlook: Outlook): boolean {
  const { readers, supposed = [], isHeld, isSought } = outlook;
  const paired = new Map<ProcessId, { minds: Mind[]; letters: Letter[] }>();
  const possible = new Set<Mind | Letter>(supposed);
  let reactions = 0;

  function leadsThere(mind: Mind, letter: Letter): boolean {
    if (++reactions > MOST_REACTIONS || isSought(mind, letter)) return true;
    const effect = catalogue.effectOf(mind, letter);
    possible.add(effect.mind);
    for (const sent of effect.letters) if (sent.instant) possible.add(sent);
    return false;
  }

  for (const { id, memory, inbox } of readers) {
    paired.set(id, { minds: [], letters: [] });
    possible.add(catalogue.mindOf(id, memory));
    for (const envelope of inbox) possible.add(catalogue.letterOf(envelope));
  }
  // The loop also visits what is added while it runs.
  for (const found of possible) {
    const known = paired.get(found.process);
    if (!known) continue;
    if ('memory' in found) {
      known.minds.push(found);
      for (const letter of known.letters) if (leadsThere(found, letter)) return true;
    } else if (!isHeld?.(found)) {
      known.letters.push(found);
      for (const mind of known.minds) if (leadsThere(mind, found)) return true;
    }
  }
  return false;
}
