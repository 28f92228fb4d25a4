import type { ToldStory } from '../../../protocol';
import type { Round } from '../../../teaching/rounds';
import { taskOf } from '../../../teaching/rounds';
import type { StorySetUp } from '.';

/** The round must be a story. */
export function storyOf(round: Round | undefined): ToldStory {
  const { story, algorithm } = taskOf(round as Round) as StorySetUp;
  return { story, algorithm };
}

/** A run shows its rules in the words of the last story that taught them. */
export function storyTeaching(
  rounds: readonly { round: Round }[],
  algorithm: string,
): string | undefined {
  const told = rounds.flatMap(({ round }) => (round.kind === 'story' ? storyOf(round) : []));
  return told.findLast((one) => one.algorithm === algorithm)?.story;
}
