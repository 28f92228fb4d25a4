import type { Algorithm, Fact, Input, Reaction, Self } from './algorithm';
import type { Localized } from './language';
import type { Payload, ProcessId } from './message';
import type { Scenario } from './scenario';

/**
 * `{ok}` or `{election 5}` is drawn as that message, and `*timer*` marks the caption that shows
 * what a word means.
 */
export type StoryText = Localized;

/** A process at one moment, for a note to be written beside it. */
export interface Noted {
  id: ProcessId;
  states?: string[];
  facts?: Fact[];
  term?: number;
}

/** What a picture shows of its run. It leaves out whatever has not been explained yet. */
export interface Look {
  you?: ProcessId;
  /** The processes to look at, where nothing else draws the eye to them. */
  spotlight?: readonly ProcessId[];
  /** Whose timers are drawn. */
  timers?: readonly ProcessId[];
  /** Which messages are drawn; by default, all. */
  draws?: (message: { from: ProcessId; to: ProcessId; kind: string }) => boolean;
  /** `names`: whom each follows. `ids`: all but yours. `fields`: what is written on messages. */
  hides?: readonly ('names' | 'ids' | 'fields')[];
  notes?: (process: Noted) => Localized[];
}

/** A scenario with its rules. Messages take one tick, unless it says otherwise. */
export interface SetUp extends Look, Omit<Scenario, 'algorithm'> {
  rules: Algorithm;
}

/** A line of the rule card: a situation that ends in a question mark, and what to do. */
export interface RuleLine {
  /** A later line of the same name takes its place. */
  name: string;
  text: StoryText;
  /** The algorithm's rules that it states. */
  covers: readonly string[];
}

/** One caption, and the stretch of a run that it tells of. Its look overrides the set-up's. */
export interface Beat extends Look {
  caption: StoryText;
  /** Starts another run. Without it, the run of the beat before goes on. */
  setUp?: SetUp;
  /** The first tick shown; by default, the first that has not been. */
  from?: number;
  /** The last tick shown. What is sent in it has arrived, and has not been answered. */
  until: number;
  /** Whoever leads at the end sells this ticket: once, twice or not at all. */
  ticket?: number;
  /** The ticket has been sold already, by a leader that this one never heard of. */
  soldBefore?: true;
  earns?: RuleLine;
}

export interface StoryChoice {
  label: StoryText;
  /** What every process follows instead, from the run's start. The right choice has none. */
  wrongRules?: Algorithm;
  outcome: Beat;
}

export interface StoryScene {
  /** With choices, the last one asks the question. */
  beats: readonly [Beat, ...Beat[]];
  choices?: readonly StoryChoice[];
}

/** A move on the real form: the first that `you` must make by this rule. */
export interface TryOutMove {
  scenario: Omit<Scenario, 'algorithm'>;
  you: ProcessId;
  rule: string;
}

/** A story as it is told to those who will play one variant. */
export interface Telling {
  algorithm: Algorithm;
  scenes: readonly StoryScene[];
  tryOut: readonly TryOutMove[];
}

export interface Story {
  /** A story goes by the name of its algorithm's family. */
  id: string;
  title: Localized;
  /** The variants that it can end on, the default first. */
  algorithms: readonly string[];
  /** One for each, with the same beats and choices in the same places, so a place suits them all. */
  tellings: readonly [Telling, ...Telling[]];
}

export function defineStory(title: Localized, tellings: Story['tellings']): Story {
  const algorithms = tellings.map(({ algorithm }) => algorithm.name);
  return { id: tellings[0].algorithm.family.name, title, algorithms, tellings };
}

/** A variant that the story does not end on gets the default. */
export function tellingOf({ tellings }: Story, algorithm?: string): Telling {
  return tellings.find((telling) => telling.algorithm.name === algorithm) ?? tellings[0];
}

/** The algorithm, with a subclass of its process in place of its own. */
export function withRules<Memory, Sent extends Payload, RuleName extends string, Settings>(
  algorithm: Algorithm<Memory, Sent, RuleName, Settings>,
  Rules: new (
    self: Self<Settings>,
    memory: Memory,
  ) => { react(input: Input<Sent>): Reaction<Memory, Sent, RuleName> },
): Algorithm<Memory, Sent, RuleName, Settings> {
  return { ...algorithm, react: (self, memory, input) => new Rules(self, memory).react(input) };
}
