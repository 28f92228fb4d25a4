import type { z } from 'zod';
import type { Localized } from '../../model/language';
import type { Problem } from '../../model/problems';
import type { KeyedQuestion } from '../questions/question';

/** What a round is called. A teacher's own texts are the same in every language. */
export interface Heading {
  title: Localized;
  text?: Localized;
}

/** A task that is the same for every student. An election draws its tasks instead. */
export type CommonTask =
  | { kind: 'question'; keyed: KeyedQuestion }
  | { kind: 'puzzle'; puzzle: string }
  | { kind: 'story'; story: string; algorithm: string };

export interface Weighted {
  /** How much the round counts in homework, beside the others. The default is 1. */
  weight?: number;
}

/** All that files, lectures, homework and paper need to know about one kind of round. */
export interface RoundKind<Round> {
  /** The fields that a file may give, under the field that marks a round as of this kind. */
  shapes: Record<string, Record<string, z.ZodType>>;
  /** What is wrong between the fields, each of which is fine by itself. */
  problemsIn?(round: Round): Problem[];
  headingOf(round: Round): Heading;
  /** Without it, the round is only shown. */
  taskOf?(round: Round): CommonTask;
}
