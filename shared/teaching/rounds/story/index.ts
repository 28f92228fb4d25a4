import { ALGORITHM_NAMES } from '../../../algorithms';
import { nameAmong } from '../../../model/schema-parts';
import { STORIES, storyNamed } from '../../stories';
import { unsuitableVariant } from '../fields';
import type { RoundKind } from '../kind';

export interface StoryRound {
  kind: 'story';
  story: string;
  /** The variant that the story ends on. */
  algorithm?: string;
}

export const story: RoundKind<StoryRound> = {
  shapes: {
    story: {
      story: nameAmong(STORIES.map(({ id }) => id)),
      algorithm: nameAmong(ALGORITHM_NAMES).optional(),
    },
  },
  problemsIn: (round) => unsuitableVariant(round.algorithm, storyNamed(round.story).algorithms),
  headingOf: (round) => ({ title: storyNamed(round.story).title }),
  taskOf: ({ story: id, algorithm = storyNamed(id).algorithms[0] as string }) => ({
    kind: 'story',
    story: id,
    algorithm,
  }),
};
