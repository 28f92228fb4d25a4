// This imports every algorithm. A phone imports `./place`, and loads one story.
import { FAMILIES } from '../../algorithms';
import type { Story } from '../../model/story';

export type { Story } from '../../model/story';
export * from './place';

export const STORIES: readonly Story[] = FAMILIES.flatMap(({ story }) => story ?? []);

/** For ids that were validated on the way in. */
export function storyNamed(id: string): Story {
  const story = STORIES.find((candidate) => candidate.id === id);
  if (!story) throw new Error(`Unknown story "${id}"`);
  return story;
}
