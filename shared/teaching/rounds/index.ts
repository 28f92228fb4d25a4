import { choice } from './choice';
import { election } from './election';
import type { CommonTask, Heading, RoundKind } from './kind';
import { puzzle } from './puzzle';
import { slide } from './slide';
import { story } from './story';

/** One name for each folder. Course files, lectures, homework and paper all follow from it. */
export const ROUND_KINDS = { election, puzzle, choice, story, slide };

type Kinds = typeof ROUND_KINDS;

export type Round = {
  [Name in keyof Kinds]: Kinds[Name] extends RoundKind<infer Own> ? Own : never;
}[keyof Kinds];

type Untagged<Tagged> = Tagged extends unknown ? Omit<Tagged, 'kind'> : never;

/** A round as a file has it, where its fields tell its kind. */
export type WrittenRound = Untagged<Round>;

export function kindOf(round: Round): RoundKind<Round> {
  return ROUND_KINDS[round.kind] as RoundKind<Round>;
}

export function headingOf(round: Round): Heading {
  return kindOf(round).headingOf(round);
}

export function taskOf(round: Round): CommonTask | undefined {
  return kindOf(round).taskOf?.(round);
}

export function tagged(round: WrittenRound): Round {
  const [kind] =
    Object.entries(ROUND_KINDS).find(([, { shapes }]) =>
      Object.keys(shapes).some((field) => field in round),
    ) ?? [];
  return { kind, ...round } as Round;
}

export function written(round: Round): WrittenRound {
  const fields: Partial<Round> = { ...round };
  delete fields.kind;
  return fields as WrittenRound;
}
