import type { ToldStory } from '../../../protocol';
import { DONE, RequestError } from '../../../protocol';
import type { StoryPlace } from '../../../teaching/stories';
import { choicesAt, progressOf, rightChoiceAt, storyNamed } from '../../../teaching/stories';
import type { Replied, ReplyRules, TaskPlace } from '../task';

/** With a `place`, it is a hall's vote or try-out there. Without, the whole story, played alone. */
export interface StorySetUp extends ToldStory {
  kind: 'story';
  place?: StoryPlace;
}

type StoryReply = number | typeof DONE;

export interface StoryTask extends StorySetUp, TaskPlace, Replied<StoryReply> {}

function rightChoiceIn({ story, place }: StoryTask): number | undefined {
  return place && rightChoiceAt(storyNamed(story), place);
}

/** A story teaches, and so earns no mark. */
export const story: ReplyRules<StoryTask, StoryReply> = {
  decide({ story: id, place }, sent, before) {
    const allowed: StoryReply[] = (place && choicesAt(storyNamed(id), place)) ?? [DONE];
    const reply = allowed.find((one) => one === sent);
    if (reply === undefined) throw new RequestError('invalid-command', 'that is no reply to it');
    return reply === before ? undefined : { reply };
  },

  view({ task: { id, story: name, algorithm, place, replies }, student }) {
    return { kind: 'story', id, story: name, algorithm, place, reply: replies.get(student) };
  },

  tally: (task, reply) =>
    reply === DONE ? undefined : { topic: 'story', right: reply === rightChoiceIn(task) },

  cells(task, reply) {
    const scene = task.place && ` ${progressOf(storyNamed(task.story), task.place).scene}`;
    const numbered = (choice?: StoryReply): string =>
      typeof choice === 'number' ? `${choice + 1}` : (choice ?? '');
    const right = reply === DONE ? undefined : rightChoiceIn(task);
    return [`story ${task.story}${scene ?? ''}`, numbered(reply), numbered(right)];
  },
};
