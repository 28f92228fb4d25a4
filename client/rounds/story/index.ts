import { algorithmNamed } from '../../../shared/algorithms';
import { tellingOf } from '../../../shared/model/story';
import type { StoryRound } from '../../../shared/teaching/rounds/story';
import { STORIES, storyNamed } from '../../../shared/teaching/stories';
import { myTextbook } from '../../lib/textbook.svelte';
import { say } from '../../lib/language.svelte';
import { COURSE_WORDS } from '../../locales/course';
import type { RoundScreens } from '../kind';
import StoryFields from './StoryFields.svelte';
import StoryPreview from './StoryPreview.svelte';

function firstStory(): StoryRound {
  const { id } = STORIES[0]!;
  return { kind: 'story', story: id, algorithm: myTextbook().variants[id] };
}

export const story: RoundScreens<StoryRound> = {
  newRounds: [{ label: () => say(COURSE_WORDS).kinds.story, make: firstStory }],
  Fields: StoryFields,
  Preview: StoryPreview,
  featuresOf(round) {
    const { name } = tellingOf(storyNamed(round.story), round.algorithm).algorithm;
    return [say(COURSE_WORDS).kinds.story, say(algorithmNamed(name).label)];
  },
};
