import { algorithmNamed } from '../../algorithms';
import type { ProcessId } from '../../model/message';
import { hashToUnit, seededRandom, shuffled } from '../../model/random';
import type { Move } from '../../model/run-file';
import type { Scenario } from '../../model/scenario';
import { botMove } from '../../referee/bots';
import type { Run } from '../../referee/run';
import { isWrong } from '../../referee/timeline';
import { inputName } from '../../sim/inputs';
import { simulate } from '../../sim/simulate';
import type { PendingInput } from '../../sim/state';
import { applyMove, cloneWorld, createWorld, reactionTo } from '../../sim/world';
import { askMistake } from '../questions/about-steps';
import { isRight } from '../questions/marking';
import type { Reply } from '../questions/question';
import { canStillSpoil, chancesOf, spoilingAnswer, wentBad } from './spoiling';

/** The chance that a bot breaks a rule now, when it could wait for a later input. */
const STRIKE_CHANCE = 0.6;

/** Tables that share a set-up share its search, which is most of the work of starting a round. */
const searched = new WeakMap<Scenario, Map<ProcessId, string[] | undefined>>();

function searchSeat(scenario: Scenario, seat: ProcessId): string[] | undefined {
  const world = createWorld(algorithmNamed(scenario.algorithm), scenario);
  if (!canStillSpoil(world, seat)) return undefined;
  return [...new Set(chancesOf(world, seat).map((moment) => reactionTo(...moment).rule))];
}

/** The rules by breaking which the seat can spoil the election. Undefined if it cannot count on any. */
export function rulesToBreak(scenario: Scenario, seat: ProcessId): string[] | undefined {
  const bySeat = searched.get(scenario) ?? new Map<ProcessId, string[] | undefined>();
  if (!bySeat.has(seat)) searched.set(scenario, bySeat.set(seat, searchSeat(scenario, seat)));
  return bySeat.get(seat);
}

/**
 * One of `candidates`, at random, from which one wrong move can spoil the election. Undefined if
 * there is none, or if the election goes bad by itself.
 */
export function chooseTraitor(
  scenario: Scenario,
  candidates: readonly ProcessId[],
  seed: number,
): ProcessId | undefined {
  const algorithm = algorithmNamed(scenario.algorithm);
  if (simulate(algorithm, scenario).outcome !== 'elected') return undefined;
  return shuffled(seededRandom(seed), candidates).find((seat) => rulesToBreak(scenario, seat));
}

export function hasSlipped({ records }: Run, seat: ProcessId | null): boolean {
  return records.some((record) => isWrong(record) && record.input.process === seat);
}

/** What a bot in the traitor's seat does with an offered input. It breaks a rule once at most. */
export function traitorMove(run: Run, input: PendingInput, seed: number): Move {
  const { world } = run;
  const honest = botMove(world, input);
  const slip = hasSlipped(run, input.process) ? undefined : spoilingAnswer(world, input);
  if (!slip) return honest;
  if (hashToUnit(seed, input.serial) >= STRIKE_CHANCE) {
    const later = cloneWorld(world);
    applyMove(later, input, reactionTo(later, input));
    if (canStillSpoil(later, input.process)) return honest;
  }
  return { process: input.process, on: inputName(input), ...slip };
}

export interface TraitorResult {
  winner: 'traitor' | 'table';
  /** The election went bad. */
  spoiled: boolean;
  /** The traitor broke a rule. */
  betrayed: boolean;
  /** How many of the others pointed at a step that broke a rule, the traitor's or not. */
  found: number;
}

/** `picks` has an entry for each player but the traitor: a reply to `askMistake`, or undefined. */
export function traitorResult(
  run: Run,
  traitor: ProcessId | null,
  picks: readonly (Reply<'mistake'> | undefined)[],
): TraitorResult {
  const keyed = askMistake(run);
  const found = picks.filter((pick) => pick !== undefined && isRight(keyed, pick)).length;
  const spoiled = wentBad(run.world);
  // A traitor among bots has nobody to be found by.
  const mostMissed = found < picks.length / 2 || picks.length === 0;
  // A fault can spoil an election too, and that is no traitor's doing.
  const winner = spoiled && mostMissed && run.records.some(isWrong) ? 'traitor' : 'table';
  return { winner, spoiled, betrayed: hasSlipped(run, traitor), found };
}
