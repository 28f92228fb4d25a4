import type { Round } from '../../shared/teaching/rounds';
import { headingOf } from '../../shared/teaching/rounds';
import { say } from '../lib/language.svelte';
import { choice } from './choice';
import { election } from './election';
import type { RoundScreens } from './kind';
import { puzzle } from './puzzle';
import { slide } from './slide';
import { story } from './story';

/** One name for each folder, in the order of the builder's buttons. */
export const ROUND_SCREENS: {
  [Kind in Round['kind']]: RoundScreens<Extract<Round, { kind: Kind }>>;
} = { story, election, puzzle, choice, slide };

export function screensOf(round: Round): RoundScreens<Round> {
  return ROUND_SCREENS[round.kind] as RoundScreens<Round>;
}

/** A round whose title is still blank goes by its kind. */
export function nameOf(round: Round): string {
  return say(headingOf(round).title).trim() || screensOf(round).newRounds[0].label();
}

export function featuresOf(round: Round): string[] {
  return screensOf(round).featuresOf(round);
}
