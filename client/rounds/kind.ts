import type { Component } from 'svelte';

export interface FieldsProps<Round> {
  /** It need not be valid, since every keystroke is reported. */
  round: Round;
  /** A form that opens over the fields keeps its draft under this key. */
  draftKey: string;
  onchange: (round: Round) => void;
}

/** A button that adds a round. */
export interface NewRound<Round> {
  label(): string;
  make(): Round;
}

/** All that the teacher's screens need to know about one kind of round. */
export interface RoundScreens<Round> {
  newRounds: readonly [NewRound<Round>, ...NewRound<Round>[]];
  Fields: Component<FieldsProps<Round>>;
  /** What the class gets of a valid round. */
  Preview: Component<{ round: Round }>;
  /** What sets the round apart, in a word or two each. */
  featuresOf(round: Round): string[];
}
