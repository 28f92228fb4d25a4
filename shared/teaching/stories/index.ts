// This imports every algorithm. A phone imports `./place`, and loads one story.
import { FAMILIES } from '../../algorithms';
import type { Story } from '../../model/story';

export type { Story } from '../../model/story';
export * from './place';

export const STORIES: readonly Story[] = FAMILIES.flatMap(({ story }) => story ?? []);

/** The id must have been validated. */
export function storyNamed(id: string): Story {
  const story = STORIES.find((candidate) => candidate.id === id);
  if (!story) throw new Error(`Unknown story "${id}"`);
  return story;
}
